import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../math/types.js';
import type { Navigator } from '../stages.js';
import { NO_PIVOT } from './hold-pivot.js';

/** Returns the direction in the world that shows along an axis of the view. */
function unstretched(axis: Vec3, stretch: number): vec3 {
  return stretch === 1 ? axis : vec3.normalize([0, 0, 0], [axis[0], axis[1] / stretch, 0]);
}

/** Moves the anchor along the view's own axes. A 2D camera ignores the forward component. */
export const moveInView: Navigator = (request, { move }, context) => {
  if (!move) return null;
  const { anchor } = request;
  const { right, up, back, usesDepth, stretch } = context.viewOf(request);
  vec3.scaleAndAdd(anchor, anchor, unstretched(right, stretch), move[0]);
  vec3.scaleAndAdd(anchor, anchor, unstretched(up, stretch), move[1]);
  if (usesDepth) vec3.scaleAndAdd(anchor, anchor, back, -move[2]);
  return NO_PIVOT;
};
