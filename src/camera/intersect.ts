import {
  boxDistance,
  planeDistance,
  sphereDistance,
  triangleDistance,
} from '../math/intersections.js';
import type { Numbers, Ray } from '../math/types.js';
import { box as boxKind } from '../options/box.js';
import { parse } from '../options/kind.js';
import { size, vec3 } from '../options/numbers.js';
import { numbers } from './arguments.js';

const point3 = (name: string, value: Numbers): Numbers => numbers(name, vec3, value, 3, 3);

function checked(ray: Ray): Ray {
  return {
    origin: point3('ray.origin', ray?.origin),
    direction: point3('ray.direction', ray.direction),
  } as Ray;
}

/** The distance along a ray to a plane, or `null`. */
export function intersectPlane(ray: Ray, point: Numbers, normal: Numbers): number | null {
  return planeDistance(checked(ray), point3('point', point), point3('normal', normal));
}

/** The distance along a ray to the nearest point of a sphere's surface, or `null`. */
export function intersectSphere(ray: Ray, center: Numbers, radius: number): number | null {
  return sphereDistance(checked(ray), point3('center', center), parse('radius', size, radius));
}

/** The distance along a ray to the nearest face of `[x, y, z, width, height, depth]`, or `null`. */
export function intersectBox(ray: Ray, box: Numbers): number | null {
  return boxDistance(checked(ray), numbers('box', boxKind, box, 6, 3));
}

/** The distance along a ray to either side of a triangle, or `null`. */
export function intersectTriangle(ray: Ray, a: Numbers, b: Numbers, c: Numbers): number | null {
  return triangleDistance(checked(ray), point3('a', a), point3('b', b), point3('c', c));
}
