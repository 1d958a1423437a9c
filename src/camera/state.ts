/**
 * A pose as numbers, so that one pipeline serves every camera and a step creates no objects.
 * X, Y and Z are the anchor: the centre in 2D, the target in orbit, the eye in fly.
 */
export type State = Float64Array;

export const X = 0;
export const Y = 1;
export const Z = 2;
export const ZOOM = 3;
/** `rotation` in 2D. */
export const YAW = 4;
export const PITCH = 5;
/** Always 0 in 2D. */
export const RADIUS = 6;
export const CHANNELS = 7;
export const ANGLES = [YAW, PITCH];

export function createState(): State {
  return new Float64Array(CHANNELS);
}

/** Quicker than `set` for so few numbers. */
export function copyState(to: State, from: State): State {
  for (let channel = 0; channel < CHANNELS; channel++) to[channel] = from[channel];
  return to;
}

export function sameNumbers(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}
