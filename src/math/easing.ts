/** Maps the share of the time that has passed, 0 to 1, to the share of the way. */
export type Easing = (time: number) => number;

/** Starts and ends with no speed. */
export const easeInOut: Easing = (time) => time * time * (3 - 2 * time);

/** The decay a second that a smoothing stands for: `(s^7)^dt` is `exp(-rate · dt)`. */
export function smoothingRate(smoothing: number): number {
  return -7 * Math.log(smoothing);
}

/** The share of a distance that is left after `dt`. An endless rate takes no time at all. */
export function leftAfter(dt: number, rate: number): number {
  return rate === Infinity ? 0 : Math.exp(-rate * dt);
}

/** The decay a second of a lag: a 60 Hz frame closes `1 / lag` of the gap. */
export function lagRate(lag: number): number {
  // Finite even for a lag of 1, because rates get added and divided.
  return Math.min(-60 * Math.log1p(-1 / lag), 1e12);
}
