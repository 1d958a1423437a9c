// gl-matrix's own `create` functions give 32-bit floats. The vectors and matrices created here keep
// its arithmetic in double precision.
import { vec3 } from 'gl-matrix';
import type { Numbers, Vec3 } from './types.js';

export const X = 0;
export const Y = 1;
export const Z = 2;

export const createVec3 = (): Vec3 => [0, 0, 0];
export const createMat4 = (): Float64Array => new Float64Array(16);

/** Copies two or three numbers. A missing z is 0. */
export function toVec3(out: Vec3, point: Numbers): Vec3 {
  out[X] = point[X];
  out[Y] = point[Y];
  out[Z] = point.length > 2 ? point[Z] : 0;
  return out;
}

/** Returns a copy of a vector as it would be in a world with y up, given the world's vertical axis. */
export const withYUp = ([x, y, z]: Readonly<Vec3>, vertical: number): Vec3 =>
  vertical === Y ? [x, y, z] : [x, z, -y];

/** Turns each -0 into 0, which a comparison by `Object.is` would tell apart. */
export function dropNegativeZeros(vector: Vec3): Vec3 {
  vector[X] += 0;
  vector[Y] += 0;
  vector[Z] += 0;
  return vector;
}

export function sameNumbers(a: Numbers, b: Numbers): boolean {
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** Returns the point at `distance` from `origin` in a direction. */
export function along(origin: Readonly<Vec3>, direction: Readonly<Vec3>, distance: number): Vec3 {
  return vec3.scaleAndAdd(createVec3(), origin, direction, distance) as Vec3;
}
