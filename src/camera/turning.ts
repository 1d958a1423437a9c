import { type Angles, turnBetween, turnBy } from '../math/orientation.js';

/** How a camera gets from one orientation to another. `out` may be any of the arguments. */
export interface Turning {
  /** Writes the turn that leads from one to the other. A share of it is that share of the way. */
  between(out: Angles, from: Readonly<Angles>, to: Readonly<Angles>): void;
  /** Writes where a share of a turn leads. */
  by(out: Angles, from: Readonly<Angles>, turn: Readonly<Angles>, share: number): void;
}

function addAngles(out: Angles, a: Readonly<Angles>, b: Readonly<Angles>, share: number): void {
  out.yaw = a.yaw + b.yaw * share;
  out.pitch = a.pitch + b.pitch * share;
  out.roll = a.roll + b.roll * share;
}

/** Each angle changes by itself, so the horizon stays level, and whole turns count. */
export const ANGLE_BY_ANGLE: Turning = {
  between: (out, from, to) => addAngles(out, to, from, -1),
  by: addAngles,
};

/** About one axis, by the least angle, with no regard for the poles. */
export const SHORTEST_TURN: Turning = { between: turnBetween, by: turnBy };

const turn: Angles = { yaw: 0, pitch: 0, roll: 0 };

/** The angles at a share of the way between two. From the far end, so that it ends exactly there. */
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
