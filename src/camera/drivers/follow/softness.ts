/** Look-ahead, `subject-offset` and landings are smoothed with a time constant of 0.1 s. */
const SOFT_RATE = 10;

/** The seconds that a handover takes to smooth out a jump of the goal. The lag comes on top. */
export const HANDOVER_TIME = 0.3;

/** The share of a soft start that is left after `dt` seconds. */
export const softnessAfter = (dt: number): number => Math.exp(-SOFT_RATE * dt);

/**
 * Moves `value` toward `wanted`, keeping the share `softness` of the difference. A difference under
 * `trace` is dropped, so that the goal can come to rest.
 */
export function soften(value: number, wanted: number, softness: number, trace: number): number {
  const left = (value - wanted) * softness;
  return wanted + (Math.abs(left) < trace ? 0 : left);
}
