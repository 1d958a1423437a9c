import { turnedBounds } from '../../math/rectangles.js';
import { clamp, cosOf, HUGE, RADIANS, sinOf } from '../../math/scalar.js';
import type { Vec2 } from '../../math/types.js';
import type { Screen } from '../screen.js';
import type { SpatialOptions } from '../spaces/lens.js';
import type { Constraint } from '../stages.js';

/** The search for the smallest zoom ends here, as for limits that leave no room at all. */
const MOST_ZOOM = 1e6;
const HALVINGS = 50;

/** The tangents of half the view's width and of half its height. */
type Spread = Vec2;

/**
 * Returns the largest pitch at which a view's lower edge stays above the pitch `limit`. Below the
 * horizon that edge is lowest in its middle, and above the horizon at its ends.
 */
function largestPitch(limit: number, [across, down]: Spread): number {
  if (limit >= 90) return 90;
  const toCorner = Math.hypot(1, across, down) / Math.hypot(1, down);
  const sine = sinOf(Math.max(limit, -90)) * toCorner;
  if (sine < -1) return -Infinity;
  return (limit >= 0 ? limit : Math.asin(sine) / RADIANS) - Math.atan(down) / RADIANS;
}

/** Returns the degrees of yaw that a view reaches to each side. They grow toward a pole. */
function yawReach(pitch: number, [across, down]: Spread): number {
  const level = cosOf(pitch) - down * Math.abs(sinOf(pitch));
  return level < 0 ? 180 : Math.atan2(across, level) / RADIANS;
}

/** The inverse of `yawReach`: the steepest pitch at which a view reaches no further than `reach`. */
function steepestPitch(reach: number, [across, down]: Spread): number {
  if (reach >= 180) return 90;
  const cosine = Math.max(across / Math.tan(reach * RADIANS), 0) / Math.hypot(1, down);
  return cosine > 1 ? -Infinity : (Math.acos(cosine) - Math.atan(down)) / RADIANS;
}

/**
 * Keeps the edges of the picture inside the limits of yaw and pitch, and zooms in as far as that
 * needs. A rolled view counts as the upright box around it.
 */
export function edgeLimits(options: SpatialOptions): Constraint {
  const { fov, aspect } = options;
  const [minYaw, maxYaw] = [options.minYaw, options.maxYaw].map((yaw) => clamp(yaw, -HUGE, HUGE));
  const [minPitch, maxPitch] = [options.minPitch ?? -90, options.maxPitch ?? 90];

  function spreadAtZoom1({ free, width, height }: Readonly<Screen>, roll: number): Spread {
    const down = Math.tan((fov * RADIANS) / 2);
    const across = down * (aspect === 'auto' ? width / height : aspect);
    const size = { width: (across * free.width) / width, height: (down * free.height) / height };
    const bounds = turnedBounds(size, roll);
    return [bounds.width, bounds.height];
  }

  function pitchRange(spread: Spread): Vec2 {
    const steepest = steepestPitch((maxYaw - minYaw) / 2, spread);
    return [
      Math.max(-largestPitch(-minPitch, spread), -steepest),
      Math.min(largestPitch(maxPitch, spread), steepest),
    ];
  }

  return (state, screen) => {
    if (!screen.isReal) return;
    const [across, down] = spreadAtZoom1(screen, state.roll);
    const spreadAt = (zoom: number): Spread => [across / zoom, down / zoom];
    const fits = (zoom: number): boolean => {
      const [low, high] = pitchRange(spreadAt(zoom));
      return low <= high;
    };
    if (!fits(state.zoom)) state.zoom = Math.max(state.zoom, smallestZoom(fits));

    const spread = spreadAt(state.zoom);
    if (!fits(state.zoom)) return;
    state.pitch = clamp(state.pitch, ...pitchRange(spread));
    const reach = Math.min(yawReach(state.pitch, spread), (maxYaw - minYaw) / 2);
    state.yaw = clamp(state.yaw, minYaw + reach, maxYaw - reach);
  };
}

/** Bisects between fixed ends, so that the result doesn't depend on the zoom that was asked for. */
function smallestZoom(fits: (zoom: number) => boolean): number {
  let [low, high] = [1 / MOST_ZOOM, MOST_ZOOM];
  for (let round = 0; round < HALVINGS; round++) {
    const middle = Math.sqrt(low * high);
    if (fits(middle)) high = middle;
    else low = middle;
  }
  return high;
}
