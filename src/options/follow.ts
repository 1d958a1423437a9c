import { planarOptions } from './camera-2d.js';
import { keyword, type Kind, or, refuse } from './kind.js';
import { length } from './length.js';
import { numeric, pair, seconds, vec2 } from './numbers.js';
import { row } from './table.js';
import { zoneList } from './zones.js';

/**
 * What a follow or chase camera follows. Its fields are read at each step, so pass your game's own
 * object and not a copy.
 */
export interface Subject {
  /** The x of the point to follow. */
  readonly x: number;
  /** The y of the point to follow. */
  readonly y: number;
  /** Used in chase mode only. The default is 0. */
  readonly z?: number;
  /**
   * The velocity along x, in world units per second. By default it is measured from the movement.
   */
  readonly vx?: number;
  /** The velocity along y. It is only read if `lookAheadAxes` includes y. */
  readonly vy?: number;
  /** 1 when facing right, and -1 when facing left. By default it is the direction of movement. */
  readonly facing?: number;
  /** Set it to false while the subject is in the air. The default is true. */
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
  ...planarOptions,
  /**
   * The object to follow, or an array of objects to keep in view together. The objects and the
   * array are read in every frame, so you can change them in place.
   */
  subject: row(subject, null),
  /**
   * An offset in world units that is added to the followed point, for aiming and peeking. The
   * camera eases to a new offset.
   */
  subjectOffset: row(vec2, [0, 0]),
  /**
   * With several subjects, the camera zooms out until each is at least this far inside the edges.
   */
  groupMargin: row(length, '10%'),
  /**
   * Lets the camera follow only in this direction on that axis. It never scrolls back, even if a
   * single subject leaves the view.
   */
  oneWay: row(or(keyword('right', 'left', 'up', 'down'), 'none', null), null),
  /**
   * The width and height of the dead zone: the box in which the subject can move without moving the
   * camera.
   */
  focusArea: row(pair(length), ['10%', '20%']),
  /**
   * How slowly the camera follows, for x and y. Each 60 Hz frame closes 1 / lag of the distance to
   * a goal that stands still.
   */
  lag: row(pair(lag), [32, 16]),
  /**
   * The top speed of following, for x and y: world units or a percentage of the view, per second.
   */
  maxSpeed: row(pair(or(length, 'none', Infinity)), [Infinity, Infinity]),
  /** How far the focus area shifts, so that more shows on the side the subject faces. */
  lookAhead: row(length, '10%'),
  /**
   * The axes on which the camera looks ahead. If they include y, percentages of look-ahead refer to
   * the view's smaller side.
   */
  lookAheadAxes: row(keyword('x', 'y', 'both'), 'x'),
  /**
   * Adds look-ahead with speed: the focus area shifts further by the subject's speed times this
   * many seconds.
   */
  lookAheadTime: row(seconds, 0.7),
  /** The furthest that the view's centre may be ahead of a subject that runs at a steady speed. */
  maxLookAhead: row(length, '30%'),
  /**
   * Two lines, at these distances from the top and bottom edges. While the subject is in the air,
   * the camera only follows it vertically once it passes one of them.
   */
  panicLines: row(pair(length), ['15%', '25%']),
  /**
   * How slowly the camera catches up with a subject that has passed a panic line. It works like
   * `lag`, so lower is faster.
   */
  panicLag: row(lag, 4),
  /** The least distance that the camera keeps between the subject and the edges of the view. */
  safeMargin: row(length, '5%'),
  /** Regions that lock, confine or zoom the camera while the subject is inside. */
  zones: row(zoneList, []),
};
