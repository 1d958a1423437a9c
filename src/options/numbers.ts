import { HUGE, RADIANS, TINY } from '../math/scalar.js';
import type { Rect, Sides, Vec2, Vec3 } from '../math/types.js';
import { type Kind, or, parse, refuse } from './kind.js';
import { toList, toNumber } from './text.js';

const ANGLE_UNITS = { '': 1, deg: 1, '°': 1, rad: 1 / RADIANS, turn: 360 };
const TIME_UNITS = { '': 1, s: 1, ms: 1e-3 };

export function numeric(
  accepts: string,
  inRange?: (value: number) => boolean,
  units?: Record<string, number>,
): Kind<number> {
  return {
    accepts,
    read(value) {
      const read = toNumber(value, units);
      if (Number.isNaN(read)) {
        const hasComma = typeof value === 'string' && /\d,\d/.test(value);
        refuse(TypeError, hasComma ? 'Write decimals with a point.' : '');
      }
      if (Math.abs(read) > HUGE) refuse(RangeError, 'The largest magnitude is 1e15.');
      if (inRange && !inRange(read)) refuse(RangeError);
      // A size or a scale gets inverted. A coordinate or an angle has to read back as it is.
      const isSize = inRange && !inRange(-TINY);
      return isSize && read > 0 && read < TINY ? TINY : read + 0;
    },
  };
}

export const number = numeric('a number');
export const positive = numeric('a number above 0', (value) => value > 0);
export const size = numeric('a number from 0', (value) => value >= 0);
export const fraction = numeric('a number from 0 to below 1', (value) => value >= 0 && value < 1);
export const seconds = numeric('seconds, from 0', (value) => value >= 0, TIME_UNITS);

export function angles(accepts: string, inRange?: (value: number) => boolean): Kind<number> {
  return numeric(accepts, inRange, ANGLE_UNITS);
}

export const angle = angles('an angle');

export const smoothing: Kind<number> = or(fraction, 'none', 0);

/** The kind of a minimum or maximum. Both `none` and the given `infinity` mean no limit. */
export function bound(kind: Kind<number>, infinity: number): Kind<number> {
  const { accepts, read } = or(kind, 'none', infinity);
  return {
    accepts,
    read: (value, name) => (toNumber(value) === infinity ? infinity : read(value, name)),
  };
}

export function tuple<Value extends unknown[]>(
  accepts: string,
  ...kinds: Kind<Value[number]>[]
): Kind<Value> {
  return {
    accepts,
    read(value, name) {
      const items = toList(value);
      if (items.length !== kinds.length) refuse();
      return kinds.map((kind, index) => kind.read(items[index], name)) as Value;
    },
  };
}

export const vec2 = tuple<Vec2>('2 numbers, x y', number, number);
export const vec3 = tuple<Vec3>('3 numbers, x y z', number, number, number);
export const rect = tuple<Rect>('x y width height, with sizes from 0', number, number, size, size);
export const area = tuple<Rect>(
  'x y width height, with sizes above 0',
  number,
  number,
  positive,
  positive,
);

/** The kind of a pair of values, for two axes or sides. A single value is used for both. */
export function pair<Value>(kind: Kind<Value>): Kind<[Value, Value]> {
  const { accepts, read } = tuple<[Value, Value]>(
    `one or two values, each ${kind.accepts}`,
    kind,
    kind,
  );
  return {
    accepts,
    read(value, name) {
      const items = toList(value);
      return read(items.length === 1 ? [items[0], items[0]] : items, name);
    },
  };
}

/** The kind of a value for each of four sides, written as one to four values like CSS margins. */
export function sides<Value>(kind: Kind<Value>): Kind<Sides<Value>> {
  return {
    accepts: `one to four values, each ${kind.accepts}`,
    read(value, name) {
      const items = toList(value);
      if (!items.length || items.length > 4) refuse();
      const read = items.map((item) => kind.read(item, name));
      const [top, right = top, bottom = top, left = right] = read;
      return [top, right, bottom, left];
    },
  };
}

/** Validates a method's numeric argument. A valid number costs only two comparisons. */
export function finite(name: string, value: number): number {
  return typeof value === 'number' && Math.abs(value) <= HUGE ? value : parse(name, number, value);
}
