import { vec3 } from 'gl-matrix';
import type { Vec2, Vec3 } from '../math/types.js';
import type { ReadonlyState } from './state.js';
import type { View } from './view.js';

/** A world point that keeps its place on screen through a change, as its offset from the anchor. */
export interface Pivot {
  /** In half widths of the view. */
  across: number;
  /** In half heights. */
  above: number;
  /** Toward the eye, in radii. */
  toward: number;
}

/** The pin of a pixel, at the target's depth, or of a world point. `view` shows `state`. */
export function pivotOf(about: Readonly<Vec2 | Vec3>, state: ReadonlyState, view: View): Pivot {
  if (about.length === 2) {
    return { across: view.across(about[0]), above: view.above(about[1]), toward: 0 };
  }
  const [across, above, depth] = view.locate(about);
  const toward = state.radius && (view.depthOf(state.anchor) - depth) / state.radius;
  return { across, above, toward };
}

/** Adds or subtracts the way from the anchor to the pin. `view` shows `state`. */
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
