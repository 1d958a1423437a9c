import { turnedBounds } from '../../math/rectangles.js';
import { clamp, HUGE } from '../../math/scalar.js';
import type { Size } from '../../math/types.js';
import { X, Y } from '../../math/vectors.js';
import type { PlanarOptions } from '../spaces/planar.js';
import type { Constraint } from '../stages.js';
import { scaleLimits } from './scale.js';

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
 * Keeps a 2D view inside `limits` at its current rotation, by clamping the scale and then the
 * position. Until the viewport has a size, only the view's centre is kept inside.
 */
export function rectLimits(options: PlanarOptions): Constraint {
  const { limits, limitsFit } = options;
  const limitScale = scaleLimits(options);
  return (state, screen) => {
    const { anchor } = state;
    state.yaw = clamp(state.yaw, -HUGE, HUGE);
    const binds = limits && screen.isReal;
    // The limits are axis-aligned, so a rotated view fits exactly when its bounding box does.
    const bounds = binds && limitsFit !== 'center' ? turnedBounds(screen.free, state.yaw) : POINT;
    limitScale(state, binds ? screen.free : null, bounds);

    if (limits) {
      const { zoom, stretch } = state;
      anchor[X] = keepInside(anchor[X], bounds.width / zoom, limits[X], limits[2]);
      anchor[Y] = keepInside(anchor[Y], bounds.height / (zoom * stretch), limits[Y], limits[3]);
    }
    anchor[X] = clamp(anchor[X], -HUGE, HUGE);
    anchor[Y] = clamp(anchor[Y], -HUGE, HUGE);
  };
}

/** Gives both axes the same scale. */
export const noStretch: Constraint = (state) => void (state.stretch = 1);
