// Keeps the scale of a 2D view between `min-zoom` and `max-zoom`, and as large as `limits` need.
import { scaleToFit, uprightInside } from '../../math/rectangles.js';
import { clamp, HUGE, TINY } from '../../math/scalar.js';
import type { Size, Vec2 } from '../../math/types.js';
import { isNamedZoom, resolveZoom } from '../spaces/named-zoom.js';
import type { PlanarOptions } from '../spaces/planar.js';
import { fills, includes, scalesOf, setScales, zoomAxesOf } from '../spaces/scales.js';
import type { State } from '../state.js';

/**
 * Clamps a state's scale in place. `free` is the view's size, or null while `limits` don't bind.
 * `bounds` is the size of the box around the rotated view.
 */
type ScaleLimit = (state: State, free: Size | null, bounds: Size) => void;

const SIDES = ['width', 'height'] as const;

/** `fill` is among them, since it shows nothing outside the limits either. */
const covers = (fit: string): boolean => fit === 'cover' || fit === 'fill';

/** Changes only the zoom, so that the picture keeps its shape. */
function evenLimit(
  { limits, limitsFit }: PlanarOptions,
  minZoom: number,
  maxZoom: number,
): ScaleLimit {
  const [least, most] = [clamp(minZoom, TINY, HUGE), clamp(maxZoom, TINY, HUGE)];
  const widest = Math.min(most / least, HUGE);
  return (state, free, bounds) => {
    const stretch = (state.stretch = clamp(state.stretch, 1 / widest, widest));
    let { zoom } = state;
    let smallest = TINY;
    if (!limits || !free) zoom = isNamedZoom(zoom) ? 1 : zoom;
    else {
      const area = { width: limits[2], height: limits[3] * stretch };
      zoom = resolveZoom(zoom, area, state.yaw, free);
      if (covers(limitsFit)) {
        smallest = Math.max(bounds.width / area.width, bounds.height / area.height, TINY);
      } else if (limitsFit !== 'center' || isNamedZoom(zoom)) {
        const showingAll = scaleToFit(area, state.yaw, free);
        zoom = Math.max(zoom, limitsFit === 'scale-down' ? Math.min(showingAll, 1) : showingAll);
      }
    }
    zoom = clamp(zoom, Math.max(least, least / stretch), Math.min(most, most / stretch));
    state.zoom = clamp(zoom, smallest, HUGE);
  };
}

/** Clamps the scale of each axis by itself. */
function axisLimit(options: PlanarOptions): ScaleLimit {
  const { limits, limitsFit, minZoom, maxZoom } = options;
  const [zoomAxes, isFill] = [zoomAxesOf(options), fills(options)];
  const resolveName = evenLimit(options, TINY, HUGE);

  return (state, free, bounds) => {
    // Under `fill`, every name asks for the least scale on both axes.
    const asksForLeast = isFill && free && isNamedZoom(state.zoom);
    if (isNamedZoom(state.zoom)) resolveName(state, free, bounds);
    const scales = scalesOf(state).map((scale, axis) => {
      const zooms = includes(zoomAxes, axis);
      const fitting = (view: Size): number => view[SIDES[axis]] / limits![axis + 2];
      if (asksForLeast || (isFill && free && !zooms)) scale = 0;
      if (free && zooms && (limitsFit === 'contain' || limitsFit === 'scale-down')) {
        const showingAll = fitting(uprightInside(free, state.yaw));
        scale = Math.max(scale, limitsFit === 'contain' ? showingAll : Math.min(showingAll, 1));
      }
      if (zooms) scale = clamp(scale, minZoom, maxZoom);
      if (free && covers(limitsFit)) scale = Math.max(scale, fitting(bounds));
      return clamp(scale, TINY, HUGE);
    });
    setScales(state, scales as Vec2);
    state.stretch = clamp(state.stretch, TINY, HUGE);
  };
}

export function scaleLimits(options: PlanarOptions): ScaleLimit {
  const isEven = zoomAxesOf(options) === 'both' && !fills(options);
  return isEven ? evenLimit(options, options.minZoom, options.maxZoom) : axisLimit(options);
}
