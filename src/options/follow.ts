import { camera2dOptions } from './camera-2d.js';
import { keyword, type Kind, or, refuse } from './kind.js';
import { length } from './length.js';
import { numeric, pair, seconds, vec2 } from './numbers.js';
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
  /** The same for y, read only where `lookAheadAxes` has y. */
  readonly vy?: number;
  /** 1 for right and -1 for left; by default what the movement shows. */
  readonly facing?: number;
  /** False in the air; by default true. */
  readonly grounded?: boolean;
}

export const MAX_SUBJECTS = 1000;

/** Anything with `x` and `y` is one subject, even if it is an array too. */
export const isSubject = (value: unknown): value is Subject =>
  'x' in Object(value) && 'y' in Object(value);

const subject: Kind<Subject | readonly Subject[]> = {
  accepts: `an object with x and y, or an array of at most ${MAX_SUBJECTS} of them`,
  propertyOnly: true,
  isLive: true,
  read(value) {
    if (isSubject(value)) return value;
    if (!Array.isArray(value)) return refuse();
    if (value.length > MAX_SUBJECTS) refuse(RangeError, `It has ${value.length}.`);
    const stray = value.findIndex((member) => !isSubject(member));
    return stray < 0 ? (value as Subject[]) : refuse(TypeError, `Member ${stray} lacks x or y.`);
  },
};

const lag = numeric('a number from 1', (value) => value >= 1);

export const followOptions = {
  ...camera2dOptions,
  /** The live object to follow, or a live array of them to keep in view together. */
  subject: row(subject, null),
  /** World units added to the point that is followed, for aiming and peeking. A change eases. */
  subjectOffset: row(vec2, [0, 0]),
  /** The camera zooms out until each of several subjects is this far inside the edges. */
  groupMargin: row(length, '10%'),
  /** Following scrolls only this way on that axis, even if the subject leaves the view. */
  oneWay: row(or(keyword('right', 'left', 'up', 'down'), 'none', null), null),
  /** Width and height of the box in which the subject moves without moving the camera. */
  focusArea: row(pair(length), ['10%', '20%']),
  /** For x and y: a 60 Hz frame closes 1 / lag of the gap to a still goal. */
  lag: row(pair(lag), [32, 16]),
  /** For x and y: lengths a second that following never exceeds. */
  maxSpeed: row(pair(or(length, 'none', Infinity)), [Infinity, Infinity]),
  /** How far the focus area shifts, so that more shows on the side the subject faces. */
  lookAhead: row(length, '10%'),
  /** The axes on which the camera leads. With y, percentages are of the view's smaller side. */
  lookAheadAxes: row(keyword('x', 'y', 'both'), 'x'),
  /** The focus area shifts further by the subject's speed times this many seconds. */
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
