import { vec3 } from 'gl-matrix';
import type { Numbers, Ray, Vec3 } from './types.js';

// Plain arrays keep gl-matrix in double precision.
const between = (from: Numbers, to: Numbers): vec3 => vec3.sub([0, 0, 0], to as Vec3, from as Vec3);
const cross = (a: vec3, b: vec3): vec3 => vec3.cross([0, 0, 0], a, b);

/**
 * Returns a finite distance that isn't behind the ray's origin, or null. Adding 0 turns -0 into 0.
 */
const ahead = (distance: number): number | null =>
  distance >= 0 && distance < Infinity ? distance + 0 : null;

export function planeDistance(ray: Ray, point: Numbers, normal: Numbers): number | null {
  const height = vec3.dot(between(ray.origin, point), normal as Vec3);
  return height === 0 ? 0 : ahead(height / vec3.dot(ray.direction, normal as Vec3));
}

export function sphereDistance(ray: Ray, center: Numbers, radius: number): number | null {
  const toCenter = between(ray.origin, center);
  const along = vec3.dot(toCenter, ray.direction);
  // The distance from the centre to the ray is computed from a vector, because a difference of
  // squares would lose a small, distant sphere to rounding.
  const miss = vec3.scaleAndAdd(toCenter, toCenter, ray.direction, -along);
  const halfChord = Math.sqrt(radius * radius - vec3.dot(miss, miss));
  return ahead(along - halfChord) ?? ahead(along + halfChord);
}

export function boxDistance({ origin, direction }: Ray, box: Numbers): number | null {
  let enter = -Infinity;
  let leave = Infinity;
  for (let axis = 0; axis < 3; axis++) {
    const low = box[axis] - origin[axis];
    const high = low + box[axis + 3];
    const speed = direction[axis];
    if (speed) {
      enter = Math.max(enter, Math.min(low / speed, high / speed));
      leave = Math.min(leave, Math.max(low / speed, high / speed));
    } else if (low > 0 || high < 0) return null;
  }
  return enter > leave ? null : (ahead(enter) ?? ahead(leave));
}

export function triangleDistance(ray: Ray, a: Numbers, b: Numbers, c: Numbers): number | null {
  const ab = between(a, b);
  const ac = between(a, c);
  const toOrigin = between(a, ray.origin);
  const p = cross(ray.direction, ac);
  const q = cross(toOrigin, ab);
  const determinant = vec3.dot(ab, p);
  const u = vec3.dot(toOrigin, p) / determinant;
  const v = vec3.dot(ray.direction, q) / determinant;
  return u >= 0 && v >= 0 && u + v <= 1 ? ahead(vec3.dot(ac, q) / determinant) : null;
}
