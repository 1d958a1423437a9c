import type { Navigator } from '../stages.js';
import { NO_PIVOT } from './hold-pivot.js';

/** Moves the anchor in the plane of the view, so that the world keeps up with the pointer. */
export const panInView: Navigator = (request, { pan }, context) => {
  if (!pan) return null;
  const { width, height } = context.screen;
  context.viewOf(request).slide(request.anchor, (-2 * pan[0]) / width, (2 * pan[1]) / height);
  return NO_PIVOT;
};
