/** Speed, facing, the offset and a landing ease with a time constant of 0.1 s. */
const SOFT_RATE = 10;

/** Seconds in which the camera goes over from one goal to another, before its lag. */
export const HANDOVER_TIME = 0.3;

/** The share of a soft start that is left after `dt` seconds. */
export const softnessAfter = (dt: number): number => Math.exp(-SOFT_RATE * dt);

/** Eases toward a value. Dropping the last trace lets the goal come to rest. */
export function soften(value: number, wanted: number, softness: number, trace: number): number {
  const left = (value - wanted) * softness;
  return wanted + (Math.abs(left) < trace ? 0 : left);
}
