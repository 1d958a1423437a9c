import { vec3 } from 'gl-matrix';
import type { Vec2, Vec3 } from '../math/types.js';
import type { ReadonlyState } from './state.js';
import type { View } from './view.js';

/**
 * A world point that keeps its place on screen during a zoom or a turn. It is stored as an offset
 * from the anchor, along the view's axes.
 */
export interface Pivot {
  /** The offset to the right, in half widths of the view. */
  across: number;
  /** The offset upward, in half heights of the view. */
  above: number;
  /** The offset toward the eye, in multiples of the radius. */
  toward: number;
}

/**
 * Returns the pivot for a world point, or for a pixel at the target's depth. `view` must be the
 * view of `state`.
 */
export function pivotOf(about: Readonly<Vec2 | Vec3>, state: ReadonlyState, view: View): Pivot {
  if (about.length === 2) {
    return { across: view.across(about[0]), above: view.above(about[1]), toward: 0 };
  }
  const [across, above, depth] = view.locate(about);
  const toward = state.radius && (view.depthOf(state.anchor) - depth) / state.radius;
  return { across, above, toward };
}

/**
 * Adds to `out` the vector from the anchor to the pivot, or subtracts it if `sign` is -1. `view`
 * must be the view of `state`.
 */
export function addPivot(
  out: Vec3,
  pivot: Pivot,
  state: ReadonlyState,
  view: View,
  sign: 1 | -1,
): void {
  view.slide(out, sign * pivot.across, sign * pivot.above);
  vec3.scaleAndAdd(out, out, view.back, sign * pivot.toward * state.radius);
}
