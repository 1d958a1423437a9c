import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../math/types.js';
import { createVec3 } from '../../math/vectors.js';
import type { Raycaster } from './raycaster.js';

/** What moves: the eye, and for a walker also a knee below it. */
export interface Body {
  /** From the eye to each point from which a ray starts. */
  points: Vec3[];
  /** The up axis of a body that moves level, to which every wall is upright. */
  upright: Vec3 | null;
}

/** A ray that meets a wall at a glance finds it in time if it reaches this many clearances on. */
const FORESIGHT = 20;
/** The rays that find a wall's slant meet it this many clearances from the first. */
const FEELER_GAP = 0.05;
/** What is left of a move, as a share of it, that is only the error of a measured slant. */
const NEGLIGIBLE = 1e-6;

/** The most rays that `sweep` and one `distanceAhead` ask: two walls, a last leg, and the check. */
export function costOf({ points, upright }: Body): number {
  const feelers = upright ? 1 : 2;
  return 2 * (points.length + feelers) + 2 * points.length;
}

/** The nearest thing that a body meets going one way, and the point of it that does. */
export function distanceAhead(
  raycaster: Raycaster,
  { points }: Body,
  eye: Readonly<Vec3>,
  direction: Readonly<Vec3>,
  reach: number,
): { distance: number; origin: Vec3 } {
  const nearest = { distance: Infinity, origin: createVec3() };
  for (const point of points) {
    const origin = vec3.add(createVec3(), eye, point) as Vec3;
    const distance = raycaster.cast(origin, direction, reach);
    if (distance === 0) raycaster.noteInside();
    else if (distance < nearest.distance) Object.assign(nearest, { distance, origin });
  }
  return nearest;
}

/** Unit vectors at right angles to a direction, in which a wall may slant away. */
function sidesOf(direction: Vec3, { upright }: Body): Vec3[] {
  const other: Vec3 = upright ?? (Math.abs(direction[0]) < 0.5 ? [1, 0, 0] : [0, 1, 0]);
  const side = vec3.cross(createVec3(), direction, other) as Vec3;
  vec3.normalize(side, side);
  return upright ? [side] : [side, vec3.cross(createVec3(), direction, side) as Vec3];
}

/** A collider gives only distances, so the normal comes from how they change beside the hit. */
function normalAt(
  raycaster: Raycaster,
  body: Body,
  origin: Vec3,
  direction: Vec3,
  distance: number,
): Vec3 {
  const normal = vec3.negate(createVec3(), direction) as Vec3;
  const angle = Math.min((FEELER_GAP * raycaster.clearance) / distance, 0.01);
  for (const side of sidesOf(direction, body)) {
    const feeler = vec3.scale(createVec3(), direction, Math.cos(angle)) as Vec3;
    vec3.scaleAndAdd(feeler, feeler, side, Math.sin(angle));
    const found = raycaster.cast(origin, feeler, 2 * distance);
    if (!found || found === Infinity) continue;
    const slope = (found * Math.cos(angle) - distance) / (found * Math.sin(angle));
    vec3.scaleAndAdd(normal, normal, side, slope);
  }
  return vec3.normalize(normal, normal) as Vec3;
}

/** Takes out of a move what goes into a wall. Between two, that leaves their crease. */
function deflect(move: Vec3, wish: Vec3, [wall, earlier]: Vec3[]): void {
  vec3.scaleAndAdd(move, wish, wall, -vec3.dot(wish, wall));
  if (!earlier || vec3.dot(move, earlier) >= 0) return;
  const crease = vec3.cross(createVec3(), wall, earlier);
  vec3.normalize(crease, crease);
  vec3.scale(move, crease, vec3.dot(move, crease));
}

/**
 * Moves a body from one point toward another, sliding along what it meets, and gives the end of
 * each straight leg. A wall only ever holds it back, so two walls can't push it to and fro.
 */
export function sweep(
  raycaster: Raycaster,
  body: Body,
  from: Readonly<Vec3>,
  to: Readonly<Vec3>,
): Vec3[] {
  const { clearance } = raycaster;
  /** What is left of the move as it was asked for, and as the walls let it go on. */
  const wish = vec3.subtract(createVec3(), to, from) as Vec3;
  const move: Vec3 = [...wish];
  const negligible = vec3.length(move) * NEGLIGIBLE;
  const ends: Vec3[] = [];
  const walls: Vec3[] = [];
  while (ends.length < 3 && vec3.length(move) > negligible) {
    const at = ends.at(-1) ?? from;
    const length = vec3.length(move);
    const direction = vec3.normalize(createVec3(), move) as Vec3;
    const reach = length + FORESIGHT * clearance;
    const { distance, origin } = distanceAhead(raycaster, body, at, direction, reach);
    let free = distance - clearance;
    if (distance < Infinity && walls.length < 2) {
      walls.unshift(normalAt(raycaster, body, origin, direction, distance));
      free = distance - clearance / -vec3.dot(direction, walls[0]);
    }
    if (free >= length && !ends.length) return [[...to]];
    const gone = Math.min(Math.max(free, 0), length);
    ends.push(vec3.scaleAndAdd(createVec3(), at, direction, gone) as Vec3);
    if (gone === length) break;
    deflect(move, vec3.scale(wish, wish, 1 - gone / length) as Vec3, walls);
  }
  return ends;
}
