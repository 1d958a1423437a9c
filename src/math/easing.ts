/**
 * Maps the fraction of the time that has passed, 0 to 1, to the fraction of the distance covered.
 */
export type Easing = (time: number) => number;

/** The smoothstep easing, which starts and ends with zero speed. */
export const easeInOut: Easing = (time) => time * time * (3 - 2 * time);

/** Converts a smoothing `s` to a decay rate per second: `(s^7)^dt` equals `exp(-rate · dt)`. */
export function smoothingRate(smoothing: number): number {
  return -7 * Math.log(smoothing);
}

/**
 * Returns the fraction left after `dt` seconds of decay. An infinite rate leaves 0, even at dt 0.
 */
export function leftAfter(dt: number, rate: number): number {
  return rate === Infinity ? 0 : Math.exp(-rate * dt);
}

/**
 * Converts a lag to a decay rate per second, such that a 60 Hz frame closes `1 / lag` of the gap.
 */
export function lagRate(lag: number): number {
  // The rate is kept finite even for a lag of 1, because rates get added and divided.
  return Math.min(-60 * Math.log1p(-1 / lag), 1e12);
}
