import { vec3 } from 'gl-matrix';
import type { Navigator } from '../stages.js';
import { NO_PIVOT } from './hold-pivot.js';

/** Moves the anchor along the view's own axes. A 2D camera ignores the forward component. */
export const moveInView: Navigator = (request, { move }, context) => {
  if (!move) return null;
  const { anchor } = request;
  const { right, up, back, usesDepth } = context.viewOf(request);
  vec3.scaleAndAdd(anchor, anchor, right, move[0]);
  vec3.scaleAndAdd(anchor, anchor, up, move[1]);
  if (usesDepth) vec3.scaleAndAdd(anchor, anchor, back, -move[2]);
  return NO_PIVOT;
};
