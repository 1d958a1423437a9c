import { type Angles, turnBetween, turnBy } from '../math/orientation.js';

/** A way of interpolating between orientations. `out` may be the same object as any argument. */
export interface Turning {
  /**
   * Writes the turn from `from` to `to`. Scaling the turn by a fraction goes that fraction of it.
   */
  between(out: Angles, from: Readonly<Angles>, to: Readonly<Angles>): void;
  /** Writes the orientation that results from turning `from` by the fraction `share` of `turn`. */
  by(out: Angles, from: Readonly<Angles>, turn: Readonly<Angles>, share: number): void;
}

function addAngles(out: Angles, a: Readonly<Angles>, b: Readonly<Angles>, share: number): void {
  out.yaw = a.yaw + b.yaw * share;
  out.pitch = a.pitch + b.pitch * share;
  out.roll = a.roll + b.roll * share;
}

/** Interpolates each angle separately, so the horizon stays level and whole turns are kept. */
export const ANGLE_BY_ANGLE: Turning = {
  between: (out, from, to) => addAngles(out, to, from, -1),
  by: addAngles,
};

/** Turns about a single axis by the smallest angle, even if that passes over a pole. */
export const SHORTEST_TURN: Turning = { between: turnBetween, by: turnBy };

const turn: Angles = { yaw: 0, pitch: 0, roll: 0 };

/**
 * Interpolates between two orientations. Works back from `to`, so a share of 1 gives exactly `to`.
 */
export function mixAngles(
  out: Angles,
  from: Readonly<Angles>,
  to: Readonly<Angles>,
  share: number,
  turning: Turning,
): void {
  turning.between(turn, to, from);
  turning.by(out, to, turn, 1 - share);
}
