import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../math/types.js';
import { createVec3 } from '../../math/vectors.js';
import type { Raycaster } from './raycaster.js';

/** The shape that collides: the eye, and for a walking camera also a knee below the eye. */
export interface Body {
  /** The origin of each ray, as an offset from the eye. */
  points: Vec3[];
  /** The up axis, for a body that only moves horizontally and treats every wall as vertical. */
  upright: Vec3 | null;
}

/** Rays reach this many clearances past the move, to detect a wall at a grazing angle in time. */
const LOOK_AHEAD = 20;
/** The extra rays that measure a wall's normal aim this many clearances beside the first hit. */
const PROBE_OFFSET = 0.05;
/** A remaining move under this share of the whole is only the error of a measured normal. */
const NEGLIGIBLE = 1e-6;

/**
 * Returns the most rays that `sweep` and one further `distanceAhead` can cast: for two walls, a
 * last path segment, and the caller's final check.
 */
export function costOf({ points, upright }: Body): number {
  const probes = upright ? 1 : 2;
  return 2 * (points.length + probes) + 2 * points.length;
}

/**
 * Returns the distance to a body's nearest hit in a direction, and the origin of the ray that hit.
 */
export function distanceAhead(
  raycaster: Raycaster,
  { points }: Body,
  eye: Readonly<Vec3>,
  direction: Readonly<Vec3>,
  maxDistance: number,
): { distance: number; origin: Vec3 } {
  const nearest = { distance: Infinity, origin: createVec3() };
  for (const point of points) {
    const origin = vec3.add(createVec3(), eye, point) as Vec3;
    const distance = raycaster.cast(origin, direction, maxDistance);
    if (distance === 0) raycaster.noteInside();
    else if (distance < nearest.distance) Object.assign(nearest, { distance, origin });
  }
  return nearest;
}

/**
 * Returns the unit vectors, perpendicular to `direction`, along which a wall's slope is measured.
 */
function sidesOf(direction: Vec3, { upright }: Body): Vec3[] {
  const other: Vec3 = upright ?? (Math.abs(direction[0]) < 0.5 ? [1, 0, 0] : [0, 1, 0]);
  const side = vec3.cross(createVec3(), direction, other) as Vec3;
  vec3.normalize(side, side);
  return upright ? [side] : [side, vec3.cross(createVec3(), direction, side) as Vec3];
}

/**
 * Estimates a wall's normal. A collider returns only distances, so this compares the distances of
 * rays cast just beside the hit.
 */
function normalAt(
  raycaster: Raycaster,
  body: Body,
  origin: Vec3,
  direction: Vec3,
  distance: number,
): Vec3 {
  const normal = vec3.negate(createVec3(), direction) as Vec3;
  const angle = Math.min((PROBE_OFFSET * raycaster.clearance) / distance, 0.01);
  for (const side of sidesOf(direction, body)) {
    const probe = vec3.scale(createVec3(), direction, Math.cos(angle)) as Vec3;
    vec3.scaleAndAdd(probe, probe, side, Math.sin(angle));
    const found = raycaster.cast(origin, probe, 2 * distance);
    if (!found || found === Infinity) continue;
    const slope = (found * Math.cos(angle) - distance) / (found * Math.sin(angle));
    vec3.scaleAndAdd(normal, normal, side, slope);
  }
  return vec3.normalize(normal, normal) as Vec3;
}

/**
 * Sets `move` to `remaining` without its component into the latest wall. If the result would enter
 * the earlier wall, `move` follows the line where the two walls meet.
 */
function deflect(move: Vec3, remaining: Vec3, [wall, earlier]: Vec3[]): void {
  vec3.scaleAndAdd(move, remaining, wall, -vec3.dot(remaining, wall));
  if (!earlier || vec3.dot(move, earlier) >= 0) return;
  const crease = vec3.cross(createVec3(), wall, earlier);
  vec3.normalize(crease, crease);
  vec3.scale(move, crease, vec3.dot(move, crease));
}

/**
 * Moves a body from one point toward another, sliding along the walls that it hits, and returns the
 * end of each straight path segment. A wall only blocks and never pushes, so the body can't
 * oscillate between two walls.
 */
export function sweep(
  raycaster: Raycaster,
  body: Body,
  from: Readonly<Vec3>,
  to: Readonly<Vec3>,
): Vec3[] {
  const { clearance } = raycaster;
  /** `remaining` is the rest of the requested move, and `move` is that rest deflected by walls. */
  const remaining = vec3.subtract(createVec3(), to, from) as Vec3;
  const move: Vec3 = [...remaining];
  const negligible = vec3.length(move) * NEGLIGIBLE;
  const ends: Vec3[] = [];
  const walls: Vec3[] = [];
  while (ends.length < 3 && vec3.length(move) > negligible) {
    const at = ends.at(-1) ?? from;
    const length = vec3.length(move);
    const direction = vec3.normalize(createVec3(), move) as Vec3;
    const maxDistance = length + LOOK_AHEAD * clearance;
    const { distance, origin } = distanceAhead(raycaster, body, at, direction, maxDistance);
    let free = distance - clearance;
    if (distance < Infinity && walls.length < 2) {
      walls.unshift(normalAt(raycaster, body, origin, direction, distance));
      free = distance - clearance / -vec3.dot(direction, walls[0]);
    }
    if (free >= length && !ends.length) return [[...to]];
    const travelled = Math.min(Math.max(free, 0), length);
    ends.push(vec3.scaleAndAdd(createVec3(), at, direction, travelled) as Vec3);
    if (travelled === length) break;
    deflect(move, vec3.scale(remaining, remaining, 1 - travelled / length) as Vec3, walls);
  }
  return ends;
}
