import type { SpatialOptions } from '../spaces/lens.js';
import type { Constraint } from '../stages.js';
import { globeRadiusOf } from './altitude.js';

/** The lowest altitude in multiples of `near`, and as a share of the radius, which rounding needs. */
const NEAR_PLANES = 2;
const LEAST_SHARE = 1e-9;

/** Keeps the eye and its near plane above the globe, whatever `max-radius` says. */
export function aboveGlobe(options: SpatialOptions): Constraint[] {
  const radius = globeRadiusOf(options);
  const least = radius + Math.max(NEAR_PLANES * options.near, LEAST_SHARE * radius);
  return radius ? [(state) => void (state.radius = Math.max(state.radius, least))] : [];
}
