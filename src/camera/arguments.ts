import type { Easing } from '../math/easing.js';
import { HUGE } from '../math/scalar.js';
import type { Numbers } from '../math/types.js';
import { callback, flag, type Kind, parse } from '../options/kind.js';
import { seconds, size } from '../options/numbers.js';
import { record } from '../options/table.js';
import type { Hold } from './transitions/visit.js';

export interface FlyToOptions {
  /** Seconds; 0.6 by default. */
  duration?: number;
  easing?: Easing;
}

export interface FitOptions {
  /** Pixels left free on each side; 0 by default. */
  padding?: number;
  /** Seconds; 0 by default. */
  duration?: number;
}

export interface VisitOptions {
  /** Seconds each way; 0.6 by default. */
  duration?: number;
  /** Seconds, or a function called on arrival whose promise is awaited; 1 by default. */
  hold?: Hold;
}

export interface ShakeOptions {
  /** Pixels; 10 by default. */
  strength?: number;
  /** Seconds; 0.4 by default. */
  duration?: number;
  /** Shakes fully at a limit, showing what lies beyond it. */
  ignoreLimits?: boolean;
}

const hold: Kind<Hold> = {
  accepts: 'seconds from 0, or a function',
  read: (value, name) =>
    typeof value === 'function' ? (value as Hold) : seconds.read(value, name),
};

export const flyToOptions = record({ duration: seconds, easing: callback<Easing>() });
export const fitOptions = record({ padding: size, duration: seconds });
export const visitOptions = record({ duration: seconds, hold });
export const shakeOptions = record({ strength: size, duration: seconds, ignoreLimits: flag });

/**
 * Checks a list of `count` numbers, those from index `sizesFrom` on being sizes. A good list is
 * returned as it is, so that calls in each frame create no objects.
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

/** Checks a rect or a box, whichever a space takes. */
export function readBounds(
  bounds: Numbers,
  space: { axes: number; bounds: Kind<Numbers> },
): Numbers {
  return numbers('bounds', space.bounds, bounds, space.axes * 2, space.axes);
}
