import { scaleToFit, turnedBounds } from '../../math/rectangles.js';
import { clamp, HUGE, TINY } from '../../math/scalar.js';
import type { Size } from '../../math/types.js';
import { X, Y } from '../../math/vectors.js';
import { isNamedZoom, resolveZoom } from '../spaces/named-zoom.js';
import type { PlanarOptions } from '../spaces/planar.js';
import type { Constraint } from '../stages.js';

const POINT: Size = { width: 0, height: 0 };

/**
 * Clamps `centre` so that an interval of size `size` around it lies between `start` and `start +
 * length`. An interval that is too long for that is centred.
 */
function keepInside(centre: number, size: number, start: number, length: number): number {
  const margin = Math.min(size, length) / 2;
  return clamp(centre, start + margin, start + (length - margin));
}

/**
 * Keeps a 2D view inside `limits` at its current rotation, by clamping the zoom and then the
 * position. Until the viewport has a size, only the view's centre is kept inside.
 */
export function rectLimits({ limits, limitsFit, minZoom, maxZoom }: PlanarOptions): Constraint {
  const area = limits && { width: limits[2], height: limits[3] };
  return (state, screen) => {
    const { anchor } = state;
    state.yaw = clamp(state.yaw, -HUGE, HUGE);
    const binds = area && screen.isReal;
    // The limits are axis-aligned, so a rotated view fits exactly when its bounding box does.
    const viewBounds =
      binds && limitsFit !== 'center' ? turnedBounds(screen.free, state.yaw) : POINT;

    let zoom = binds ? resolveZoom(state.zoom, area, state.yaw, screen.free) : state.zoom;
    let smallest = TINY;
    if (!binds) zoom = isNamedZoom(zoom) ? 1 : zoom;
    else if (limitsFit === 'cover') {
      smallest = Math.max(viewBounds.width / area.width, viewBounds.height / area.height, TINY);
    } else if (limitsFit !== 'center' || isNamedZoom(zoom)) {
      const showingAll = scaleToFit(area, state.yaw, screen.free);
      zoom = Math.max(zoom, limitsFit === 'scale-down' ? Math.min(showingAll, 1) : showingAll);
    }
    state.zoom = clamp(clamp(zoom, minZoom, maxZoom), smallest, HUGE);

    if (limits) {
      anchor[X] = keepInside(anchor[X], viewBounds.width / state.zoom, limits[X], limits[2]);
      anchor[Y] = keepInside(anchor[Y], viewBounds.height / state.zoom, limits[Y], limits[3]);
    }
    anchor[X] = clamp(anchor[X], -HUGE, HUGE);
    anchor[Y] = clamp(anchor[Y], -HUGE, HUGE);
  };
}
