import type { Context } from '../stages.js';
import type { ReadonlyState } from '../state.js';

/** A stretch that the limits have given back may differ by this share, which is rounding. */
const STRETCH_ERROR = 1e-14;

/**
 * Returns whether the limits undo all of a zoom that has changed the request from `before`. Such a
 * zoom is dropped, so that further zooming at a limit doesn't slide the picture.
 */
export function isZoomBlocked(
  before: ReadonlyState,
  request: ReadonlyState,
  context: Context,
): boolean {
  const { zoom, radius, stretch } = context.limited(request);
  const keepsStretch = Math.abs(stretch / before.stretch - 1) < STRETCH_ERROR;
  return zoom === before.zoom && radius === before.radius && keepsStretch && !context.transition;
}
