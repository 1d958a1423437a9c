import { vec3 } from 'gl-matrix';
import type { Numbers, Vec3 } from '../math/types.js';
import { blame, type Kind, parse, refuse } from './kind.js';
import { number, size } from './numbers.js';
import { toList } from './text.js';

/** An array, or an object such as three's `Vector3`. */
export type Point = Numbers | { x: number; y: number; z?: number };

/**
 * A shape for `fit` to frame: a rect or a box, given as numbers, text or an object; a sphere; or a
 * list of points.
 */
export type Bounds =
  | Numbers
  | string
  | { min: Point; max: Point }
  | { center: Point; radius: number }
  | { x: number; y: number; width: number; height: number; z?: number; depth?: number }
  | readonly Point[];

/**
 * A parsed `Bounds`: everything within `radius` of any of the points. With no points it is empty.
 */
export interface Shape {
  points: Vec3[];
  radius: number;
}

const EMPTY: Shape = { points: [], radius: 0 };

const fieldsOf = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' && value ? (value as Record<string, unknown>) : {};

function coordinatesOf(value: unknown): unknown[] {
  const fields = fieldsOf(value);
  return 'x' in fields ? [fields.x, fields.y, fields.z ?? 0] : toList(value);
}

const point: Kind<Vec3> = {
  accepts: 'a point: 2 or 3 numbers, or an object with x, y and maybe z',
  read(value, name) {
    const coordinates = coordinatesOf(value);
    if (coordinates.length < 2 || coordinates.length > 3) refuse();
    const [x, y, z = 0] = coordinates;
    return [parse('x', number, x), parse('y', number, y), number.read(z, name)];
  },
};

const part = <Value>(name: string, kind: Kind<Value>, value: unknown): Value =>
  blame(() => parse(name, kind, value));

function cornersOf(low: Vec3, high: Vec3): Shape {
  const corner = (index: number): Vec3 =>
    low.map((least, axis) => ((index >> axis) & 1 ? high[axis] : least)) as Vec3;
  return { points: Array.from({ length: 8 }, (_, index) => corner(index)), radius: 0 };
}

function cornersFrom(start: number[], sizes: number[]): Shape {
  const [x, y, z = 0] = start;
  const [width, height, depth = 0] = sizes;
  return cornersOf([x, y, z], [x + width, y + height, z + depth]);
}

function readObject(fields: Record<string, unknown>): Shape {
  if ('min' in fields) {
    // As in three.js, a box with `min` above `max` is empty, and so is a sphere of negative radius.
    const [low, high] = [fields.min, fields.max].map(coordinatesOf) as number[][];
    if (low.some((least, axis) => typeof least === 'number' && least > high[axis])) return EMPTY;
    return cornersOf(part('min', point, fields.min), part('max', point, fields.max));
  }
  if ('center' in fields) {
    const radius = part('radius', number, fields.radius);
    return radius < 0 ? EMPTY : { points: [part('center', point, fields.center)], radius };
  }
  if (!('width' in fields)) refuse();
  const { x, y, z = 0, width, height, depth = 0 } = fields;
  return cornersFrom(
    Object.entries({ x, y, z }).map(([name, value]) => part(name, number, value)),
    Object.entries({ width, height, depth }).map(([name, value]) => part(name, size, value)),
  );
}

/** The kind that parses any form of `Bounds`. `plain` parses a list of numbers: a rect or a box. */
export function shapes(plain: Kind<Numbers>): Kind<Shape> {
  return {
    accepts: `${plain.accepts}; {min, max}; {center, radius}; {x, y, width, height}; or points`,
    read(value, name) {
      if (Array.isArray(value) && typeof value[0] === 'object') {
        const points = Array.from(value, (item, index) => part(`[${index}]`, point, item));
        return { points, radius: 0 };
      }
      if (Array.isArray(value) && !value.length) refuse(TypeError, 'The list is empty.');
      if (typeof value === 'object' && value && !(Symbol.iterator in value)) {
        return readObject(fieldsOf(value));
      }
      const numbers = Array.from(plain.read(value, name));
      return cornersFrom(numbers.splice(0, numbers.length / 2), numbers);
    },
  };
}

/** Returns the min and max corners of the axis-aligned box around one or more points. */
export function extentOf(points: readonly Vec3[]): [low: Vec3, high: Vec3] {
  const [low, high]: Vec3[] = [[...points[0]], [...points[0]]];
  for (const each of points) {
    vec3.min(low, low, each);
    vec3.max(high, high, each);
  }
  return [low, high];
}

export function centreOf(points: readonly Vec3[]): Vec3 {
  const [low, high] = extentOf(points);
  vec3.lerp(low, low, high, 0.5);
  return low;
}
