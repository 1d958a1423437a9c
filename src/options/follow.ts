import { camera2dOptions } from './camera-2d.js';
import { type Kind, or, refuse } from './kind.js';
import { length } from './length.js';
import { numeric, pair, seconds } from './numbers.js';
import { row } from './table.js';
import { zoneList } from './zones.js';

/** What a follow camera follows. It is read at each step, so hand over the live object. */
export interface Subject {
  readonly x: number;
  readonly y: number;
  /** For chase; by default 0. */
  readonly z?: number;
  /** Units a second; by default what the movement shows. */
  readonly vx?: number;
  /** 1 for right and -1 for left; by default what the movement shows. */
  readonly facing?: number;
  /** False in the air; by default true. */
  readonly grounded?: boolean;
}

const subject: Kind<Subject> = {
  accepts: 'an object with x and y',
  propertyOnly: true,
  isLive: true,
  read: (value) => ('x' in Object(value) && 'y' in Object(value) ? (value as Subject) : refuse()),
};

const lag = numeric('a number from 1', (value) => value >= 1);

export const followOptions = {
  ...camera2dOptions,
  /** The live object to follow. */
  subject: row(subject, null),
  /** Width and height of the box in which the subject moves without moving the camera. */
  focusArea: row(pair(length), ['10%', '20%']),
  /** For x and y: a 60 Hz frame closes 1 / lag of the gap to a still goal. */
  lag: row(pair(lag), [32, 16]),
  /** For x and y: lengths a second that following never exceeds. */
  maxSpeed: row(pair(or(length, 'none', Infinity)), [Infinity, Infinity]),
  /** How far the focus area shifts, so that more shows on the side the subject faces. */
  lookAhead: row(length, '10%'),
  /** The focus area shifts further by the subject's `vx` times this many seconds. */
  lookAheadTime: row(seconds, 0.7),
  /** The greatest lead of the centre over the subject in a steady run. */
  maxLookAhead: row(length, '30%'),
  /** Lengths from the top and bottom edges; in the air, the camera reacts only past these. */
  panicLines: row(pair(length), ['15%', '25%']),
  /** The lag with which the camera also closes on a subject that is past a panic line. */
  panicLag: row(lag, 4),
  /** The subject gets no nearer an edge than this. */
  safeMargin: row(length, '5%'),
  /** Regions that lock, confine or zoom the camera while the subject is inside. */
  zones: row(zoneList, []),
};
