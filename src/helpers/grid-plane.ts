import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../index.js';
import type { Clip } from './clip.js';

/** How many cell sizes, each ten times the last, one picture may span up to the horizon. */
export const LEVELS = 10;

/** The plane of the grid as the screen sees it. Each row is dotted with the screen's (x, y, 1). */
export interface GridPlane {
  /**
   * The rows for u, v and q. (u, v) / q is a pixel's position on the plane, in the finest cells,
   * from the point at the nearest screen corner.
   */
  rows: number[];
  /** The row for reversed depth. */
  depth: Vec3;
  /** For each level, how far into one of its cells the nearest corner lies. */
  phases: number[];
}

const screenPart = ([x, y, , w]: Clip): Vec3 => [x, y, w];
const cross = (a: Vec3, b: Vec3): Vec3 => vec3.cross([0, 0, 0], a, b) as Vec3;

/**
 * Inverts the map from the plane `origin + u · across + v · along` to the screen; null if the plane
 * doesn't show. The shader gets only small numbers, counted from a point on screen, so the grid is
 * as steady far from the origin as near it. `smallestCell` is in clip units, for x and y.
 */
export function viewPlane(
  origin: Clip,
  across: Clip,
  along: Clip,
  smallestCell: [x: number, y: number],
): GridPlane | null {
  const [a, b, o] = [across, along, origin].map(screenPart);
  const adjugate = [cross(b, o), cross(o, a), cross(a, b)];
  const determinant = vec3.dot(adjugate[2], o);
  const [u, v, q] = adjugate.map((row) => row.map((part) => part / determinant) as Vec3);

  // q is 1 / distance, so it is greatest at the nearest corner and negative above the horizon.
  const corner: Vec3 = [Math.sign(q[0]), Math.sign(q[1]), 1];
  const nearest = vec3.dot(q, corner);
  if (!(nearest > 0 && nearest < Infinity)) return null;
  const start = [u, v].map((row) => vec3.dot(row, corner) / nearest);
  const local = [u, v].map((row, axis) => row.map((part, i) => part - start[axis] * q[i]));

  const size = Math.max(
    ...local.map(([x, y]) => Math.hypot(x * smallestCell[0], y * smallestCell[1])),
  );
  const finest = Math.floor(Math.log10(size / nearest));
  return {
    rows: [...local.flat().map((part) => part / 10 ** finest), ...q].map((part) => part / nearest),
    depth: q.map((part, i) => across[2] * u[i] + along[2] * v[i] + origin[2] * part) as Vec3,
    phases: Array.from({ length: LEVELS }, (_, level) =>
      start.map((coordinate) => (coordinate / 10 ** (finest + level)) % 1),
    ).flat(),
  };
}
