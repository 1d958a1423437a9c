import type { Easing } from '../math/easing.js';
import { HUGE } from '../math/scalar.js';
import type { Numbers } from '../math/types.js';
import { callback, flag, type Kind, parse, refuse } from '../options/kind.js';
import { seconds, size } from '../options/numbers.js';
import { entriesOf, record } from '../options/table.js';
import { type Mode, mode } from '../options/words.js';
import type { Hold } from './moves.js';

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

/** A camera's state as plain JSON. */
export interface SavedState<Pose = object> {
  version: number;
  mode: Mode;
  goal: Pose;
}

export const STATE_VERSION = 1;

const hold: Kind<Hold> = {
  accepts: 'seconds from 0, or a function',
  read: (value, name) =>
    typeof value === 'function' ? (value as Hold) : seconds.read(value, name),
};

export const flyToOptions = record({ duration: seconds, easing: callback<Easing>() });
export const fitOptions = record({ padding: size, duration: seconds });
export const visitOptions = record({ duration: seconds, hold });
export const shakeOptions = record({ strength: size, duration: seconds, ignoreLimits: flag });

/** Checks a saved state as far as its mode; the camera of that mode checks the goal. */
export const savedState: Kind<SavedState<unknown>> = {
  accepts: 'what save() returns',
  read(value) {
    const state = Object.fromEntries(entriesOf(value));
    const { version } = state;
    if (typeof version !== 'number') refuse(TypeError, 'It has no version number.');
    if (version !== STATE_VERSION) {
      const age = version > STATE_VERSION ? 'newer than' : 'not';
      refuse(RangeError, `Its version ${version} is ${age} ${STATE_VERSION}, which this reads.`);
    }
    return { version, mode: parse('mode', mode, state.mode), goal: state.goal };
  },
};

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
