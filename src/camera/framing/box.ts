import { turnedBounds } from '../../math/rectangles.js';
import type { Rect, Vec2 } from '../../math/types.js';
import { X, Y } from '../../math/vectors.js';
import { fills, includes, scalesOf, setScales, zoomAxesOf } from '../spaces/scales.js';
import type { Context } from '../stages.js';
import { cloneState, type State } from '../state.js';

/** A box is too thin to zoom to along an axis where it has fewer pixels than this. */
const THINNEST = 4;

/**
 * Returns the request that fits a box on the screen, on the axes of `zoom-axes`. Returns null if the
 * box is too thin on all of them.
 */
export function requestForBox([x, y, width, height]: Rect, context: Context): State | null {
  const { options, screen, shown, view } = context;
  const axes = zoomAxesOf(options);
  const [box, free] = [{ width, height }, screen.free].map((size) => turnedBounds(size, shown.yaw));
  const sides = [box.width, box.height];
  const zoomed = [X, Y].filter((axis) => includes(axes, axis) && sides[axis] >= THINNEST);
  if (!zoomed.length) return null;

  const request = cloneState(context.eased);
  const middle = view.pointAt(x + width / 2, y + height / 2, 0)!;
  if (axes === 'both' && !fills(options)) {
    request.zoom = shown.zoom * Math.min(screen.free.width / width, screen.free.height / height);
    for (const axis of [X, Y]) request.anchor[axis] = middle[axis];
    return request;
  }
  const scales: Vec2 = scalesOf(request);
  for (const axis of zoomed) {
    scales[axis] = (scalesOf(shown)[axis] * [free.width, free.height][axis]) / sides[axis];
    request.anchor[axis] = middle[axis];
  }
  setScales(request, scales);
  return request;
}
