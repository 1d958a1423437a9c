import type { Easing } from '../math/easing.js';
import { HUGE } from '../math/scalar.js';
import type { Numbers, Sides, Vec2 } from '../math/types.js';
import { callback, flag, type Kind, or, parse, refuse } from '../options/kind.js';
import { angle, positive, seconds, sides, size, vec2 } from '../options/numbers.js';
import { type Shape, shapes } from '../options/shape.js';
import { poseOf, record, type Table } from '../options/table.js';
import type { FitSettings } from './framing/framing.js';
import type { FlightStyle } from './transitions/flight.js';
import type { Hold } from './transitions/visit.js';

const MAX_POSES = 10_000;

/** The options of `flyTo`. */
export interface FlyToOptions {
  /**
   * The seconds that the flight takes, or `auto` to suit the distance. The default is 0.6, or
   * `auto` for a list of poses.
   */
  duration?: number | 'auto';
  /** The easing function. Without one, the flight starts with the camera's current velocity. */
  easing?: Easing;
  /** Whether a long flight zooms out and back in. The default is true in 2D, and false in 3D. */
  arc?: boolean;
}

/** The options of `reveal`. */
export interface RevealOptions {
  /**
   * The pixels to leave around the target: one to four values, ordered like CSS margins. The
   * default is 0.
   */
  padding?: number | Numbers | string;
  /** The seconds that the move takes, or `auto` to suit the distance. The default is 0. */
  duration?: number | 'auto';
  /** The easing function, as for `flyTo`. */
  easing?: Easing;
}

/** The options of `fit`. */
export interface FitOptions extends RevealOptions {
  /** In 2D, the highest zoom to use, so that a small shape isn't magnified too much. */
  maxZoom?: number;
  /** In 2D, the angle to arrive at. */
  rotation?: number;
  /** In 3D, the yaw to arrive at. */
  yaw?: number;
  /** In 3D, the pitch to arrive at. */
  pitch?: number;
  /** In 3D, the roll to arrive at. */
  roll?: number;
}

/** The options of `visit`. */
export interface VisitOptions {
  /** The seconds that each of the two flights takes. The default is 0.6. */
  duration?: number;
  /**
   * The seconds to wait at the pose, or a function that is called on arrival and returns a promise
   * to wait for. The default is 1.
   */
  hold?: Hold;
}

/** The options of `shake`. */
export interface ShakeOptions {
  /** How far the picture moves, in pixels. The default is 10. */
  strength?: number;
  /** The seconds that the shake lasts. The default is 0.4. */
  duration?: number;
  /**
   * A direction `[x, y]` on screen. The picture then shakes along that line only, as in a recoil.
   */
  direction?: Numbers;
  /** The oscillations per second. The default is 11. */
  frequency?: number;
  /** Whether to shake at full strength next to a limit, even if that shows what lies beyond it. */
  ignoreLimits?: boolean;
}

const hold: Kind<Hold> = {
  accepts: 'seconds from 0, or a function',
  read: (value, name) =>
    typeof value === 'function' ? (value as Hold) : seconds.read(value, name),
};

const direction: Kind<Vec2> = {
  accepts: `${vec2.accepts}, not both 0`,
  read(value, name) {
    const [x, y] = vec2.read(value, name);
    const length = Math.hypot(x, y) || refuse(RangeError);
    return [x / length, y / length];
  },
};

const timing = { duration: or(seconds, 'auto', 'auto'), easing: callback<Easing>() };
const fitting = { padding: sides(size), ...timing };

export const flyToOptions = record({ ...timing, arc: flag }, 'an option of flyTo');
const revealOptions = record(fitting, 'an option of reveal');
export const visitOptions = record({ duration: seconds, hold }, 'an option of visit');
export const shakeOptions = record(
  { strength: size, duration: seconds, direction, frequency: positive, ignoreLimits: flag },
  'an option of shake',
);

const fit2dOptions = record(
  { ...fitting, maxZoom: positive, rotation: angle },
  'an option of fit in 2D',
);
const fit3dOptions = record(
  { ...fitting, yaw: angle, pitch: angle, roll: angle },
  'an option of fit in 3D',
);

type FitValues = ReturnType<typeof fit2dOptions.read> & ReturnType<typeof fit3dOptions.read>;

export function readShape(bounds: unknown, space: { bounds: Kind<Numbers> }): Shape {
  const shape = parse('bounds', shapes(space.bounds), bounds);
  return shape.points.length ? shape : refuse(RangeError, 'bounds: the box or sphere is empty.');
}

/** Validates the options of `fit`, and fills in their defaults. `scale` converts the padding. */
export function readFit(
  options: unknown,
  space: { axes: number },
  scale = 1,
): [FitSettings, FlightStyle] {
  const read = parse<FitValues>('options', space.axes === 2 ? fit2dOptions : fit3dOptions, options);
  const { padding, maxZoom = Infinity, duration = 0, easing, ...angles } = read;
  return [
    { padding: scalePadding(padding, scale), maxZoom, angles },
    { duration, easing },
  ];
}

/** Like `readFit`, for `reveal`. */
export function readReveal(options: unknown, scale = 1): [padding: Sides, FlightStyle] {
  const { padding, duration = 0, easing } = parse('options', revealOptions, options);
  return [scalePadding(padding, scale), { duration, easing }];
}

function scalePadding(padding: Sides = [0, 0, 0, 0], scale: number): Sides {
  return padding.map((side) => side / scale) as Sides;
}

export function readPose(pose: unknown, space: { poseOptions: Table }): object {
  return parse('pose', poseOf(space.poseOptions), pose);
}

const poseList: Kind<unknown[]> = {
  accepts: `a list of 1 to ${MAX_POSES} poses`,
  read(value) {
    if (!Array.isArray(value)) return refuse();
    return value.length && value.length <= MAX_POSES ? value : refuse(RangeError);
  },
};

export function readPoses(poses: unknown, space: { poseOptions: Table }): object[] {
  const kind = poseOf(space.poseOptions);
  const list = parse('poses', poseList, poses);
  return Array.from(list, (pose, index) => parse(`poses[${index}]`, kind, pose));
}

/**
 * Validates a list of `count` numbers. The items from index `sizesFrom` on are sizes, and can't be
 * negative. A valid list is returned as it is, so that per-frame calls allocate nothing.
 */
export function numbers(
  name: string,
  kind: Kind<Numbers>,
  value: Numbers,
  count: number,
  sizesFrom: number,
): Numbers {
  let good = typeof value === 'object' && value !== null && value.length === count;
  for (let index = 0; good && index < count; index++) {
    const item = value[index];
    good = typeof item === 'number' && item <= HUGE && item >= (index < sizesFrom ? -HUGE : 0);
  }
  return good ? value : parse(name, kind, value);
}

/** Validates a rect in a 2D space, or a box in a 3D space. */
export function readBounds(
  bounds: Numbers,
  space: { axes: number; bounds: Kind<Numbers> },
): Numbers {
  return numbers('bounds', space.bounds, bounds, space.axes * 2, space.axes);
}
