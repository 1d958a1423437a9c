import { clamp, exact, HUGE, RADIANS, TINY } from '../../math/scalar.js';
import type { Rect } from '../../math/types.js';
import { type State, X, Y, YAW, ZOOM } from '../state.js';
import type { View } from '../view.js';

/** The requested zoom that stands for `fit`. */
export const FIT = 0;

export interface Limits2D {
  limits: Rect | null;
  limitsFit: 'cover' | 'contain' | 'center';
  minZoom: number;
  maxZoom: number;
}

/** Confines a 2D state at its own rotation, zoom first. Without a view, only the centre counts. */
export function confine2D(state: State, options: Limits2D, view: View | null): void {
  const { limits, limitsFit } = options;
  let zoom = state[ZOOM];
  let smallest = 0;
  let spanX = 0;
  let spanY = 0;
  state[YAW] = clamp(state[YAW], -HUGE, HUGE);

  if (limits && view) {
    const cos = Math.abs(exact(Math.cos(state[YAW] * RADIANS)));
    const sin = Math.abs(exact(Math.sin(state[YAW] * RADIANS)));
    if (limitsFit !== 'center') {
      // The limits are upright, so the view fits exactly when its upright bounds do.
      spanX = view.width * cos + view.height * sin;
      spanY = view.width * sin + view.height * cos;
    }
    if (limitsFit === 'cover') smallest = Math.max(spanX / limits[2], spanY / limits[3]);
    else if (limitsFit === 'contain' || zoom === FIT) {
      const showingAll = Math.min(
        view.width / (limits[2] * cos + limits[3] * sin),
        view.height / (limits[2] * sin + limits[3] * cos),
      );
      zoom = Math.max(zoom, showingAll);
    }
  } else if (zoom === FIT) zoom = 1;

  zoom = Math.max(clamp(zoom, options.minZoom, options.maxZoom), smallest);
  state[ZOOM] = zoom = clamp(zoom, TINY, HUGE);

  for (let axis = X; axis <= Y; axis++) {
    if (limits) {
      const size = limits[axis + 2];
      const inset = Math.min((axis === X ? spanX : spanY) / zoom, size) / 2;
      state[axis] = clamp(state[axis], limits[axis] + inset, limits[axis] + (size - inset));
    }
    state[axis] = clamp(state[axis], -HUGE, HUGE);
  }
}
