import { heightAt } from './terrain.js';

/** No mountain is higher, so a ray that climbs past this hits nothing. */
const CEILING = 2800;
const HORIZON = 40_000;
/** A ridge that is thinner than this may be missed. */
const SHORTEST_STEP = 10;
const PRECISION = 0.001;

/** The height of the land, or of the water where that covers it. */
export const groundAt = (x, z) => Math.max(heightAt(x, z), 0);

/** A collider: the distance along a ray to the ground, or `null` if it meets none. */
export function distanceToGround({ origin, direction }, maxDistance) {
  function clearanceAt(distance) {
    const [x, y, z] = origin.map((start, axis) => start + direction[axis] * distance);
    return y - groundAt(x, z);
  }

  let clearance = clearanceAt(0);
  if (clearance < 0) return 0;

  const toCeiling = direction[1] > 0 ? (CEILING - origin[1]) / direction[1] : Infinity;
  // The camera looks for the ground from very high up, so only the level part of the way is capped.
  const toHorizon = HORIZON / Math.hypot(direction[0], direction[2]);
  const end = Math.min(maxDistance, toCeiling, toHorizon);
  let [above, below] = [0, 0];
  while (clearance >= 0) {
    if (below >= end) return null;
    above = below;
    // A step of half the clearance is too short to pass through a hill.
    below = Math.min(above + Math.max(clearance / 2, SHORTEST_STEP), end);
    clearance = clearanceAt(below);
  }

  // The ground lies within the last step, so halving that step closes in on it.
  while (below - above > PRECISION) {
    const middle = (above + below) / 2;
    if (clearanceAt(middle) < 0) below = middle;
    else above = middle;
  }
  return above;
}
