/** The largest magnitude that an option, argument or coordinate may have. */
export const HUGE = 1e15;

/** The smallest that a size or scale gets, so that its inverse stays finite. */
export const TINY = 1e-15;

export const RADIANS = Math.PI / 180;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** Drops the rounding error of a sine or cosine at a quarter turn, so that poles are exact. */
function exact(value: number): number {
  return Math.abs(value) < 1e-15 ? 0 : value;
}

export const sinOf = (degrees: number): number => exact(Math.sin(degrees * RADIANS));
export const cosOf = (degrees: number): number => exact(Math.cos(degrees * RADIANS));

export function lerp(from: number, to: number, share: number): number {
  // Work back from `to`, so that a share of 1 gives exactly `to`.
  return to + (from - to) * (1 - share);
}

/**
 * Adds whole turns to `angle` to bring it as close to `near` as it can get between `low` and
 * `high`. If no such angle is in that range, returns the one closest to the range.
 */
export function nearestTurn(angle: number, near: number, low = -HUGE, high = HUGE): number {
  const fewest = Math.ceil((low - angle) / 360);
  const most = Math.floor((high - angle) / 360);
  if (fewest > most) return nearestTurn(angle, (low + high) / 2);
  // The divisor is just over 360, so that an exact half turn keeps its direction.
  return angle + 360 * clamp(Math.round((near - angle) / (360 + 1e-12)), fewest, most);
}
