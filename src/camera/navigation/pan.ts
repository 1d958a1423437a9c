import type { Navigator } from '../stages.js';
import { NO_PIVOT } from './hold-pivot.js';

/** Moves the anchor in the plane of the view, so that the world keeps up with the pointer. */
export const panInView: Navigator = (request, { pan }, context) => {
  if (!pan) return null;
  context.viewOf(request).slideByPixels(request.anchor, -pan[0], -pan[1]);
  return NO_PIVOT;
};
