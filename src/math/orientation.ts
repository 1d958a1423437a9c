import { quat, vec3 } from 'gl-matrix';
import { nearestTurn, RADIANS } from './scalar.js';

/** An orientation or a turn, in degrees. */
export interface Angles {
  yaw: number;
  pitch: number;
  roll: number;
}

/** Nearer a pole than this many radians, yaw and roll can't be told apart. */
const AT_POLE = 1e-9;

const turn: quat = [0, 0, 0, 1];
const other: quat = [0, 0, 0, 1];
const axis: vec3 = [0, 0, 0];

/**
 * Drops rounding errors, so that a level turn leaves a roll of exactly 0. Adding 0 turns -0 to 0.
 */
const tidy = (degrees: number): number => Math.round(degrees * 1e11) / 1e11 + 0;

/** Writes the rotation from the camera's axes to the axes of a world with y up. */
function toQuaternion(out: quat, { yaw, pitch, roll }: Readonly<Angles>): quat {
  quat.rotateY(out, quat.identity(out), yaw * RADIANS);
  quat.rotateX(out, out, -pitch * RADIANS);
  return quat.rotateZ(out, out, -roll * RADIANS);
}

/**
 * Converts a quaternion to angles, with a pitch from -90 to 90, and a yaw and roll close to those
 * of `near`. It works from the sum and difference of yaw and roll, which stay exact next to a pole.
 */
function toAngles(out: Angles, [x, y, z, w]: Readonly<number[]>, near: Readonly<Angles>): void {
  const above = Math.hypot(w - x, y + z);
  const below = Math.hypot(w + x, y - z);
  const halfDifference = Math.atan2(y + z, w - x) / RADIANS;
  const halfSum = Math.atan2(y - z, w + x) / RADIANS;
  const atPole = Math.min(above, below) < AT_POLE;
  const yaw = atPole ? near.yaw : halfSum + halfDifference;
  const roll = above > below ? yaw - 2 * halfDifference : 2 * halfSum - yaw;
  out.roll = tidy(nearestTurn(roll, near.roll));
  out.yaw = tidy(nearestTurn(yaw, near.yaw));
  out.pitch = tidy((2 * Math.atan2(above, below)) / RADIANS - 90);
}

/**
 * Turns `from` by the fraction `share` of `by`, a rotation vector in the camera's own axes: yaw is
 * about the screen's up, pitch about its right, and roll about the line of sight. `out` may be
 * `from` or `by`.
 */
export function turnBy(out: Angles, from: Readonly<Angles>, by: Readonly<Angles>, share = 1): void {
  vec3.set(axis, -by.pitch, by.yaw, -by.roll);
  const radians = vec3.length(axis) * share * RADIANS;
  if (!radians) {
    [out.yaw, out.pitch, out.roll] = [from.yaw, from.pitch, from.roll];
    return;
  }
  quat.setAxisAngle(other, vec3.normalize(axis, axis), radians);
  toAngles(out, quat.multiply(turn, toQuaternion(turn, from), other) as number[], from);
}

/** Writes the shortest turn that `turnBy` takes from one orientation to another. */
export function turnBetween(out: Angles, from: Readonly<Angles>, to: Readonly<Angles>): void {
  const isSame = from.yaw === to.yaw && from.pitch === to.pitch && from.roll === to.roll;
  quat.conjugate(turn, toQuaternion(turn, from));
  const [x, y, z, w] = quat.multiply(turn, turn, toQuaternion(other, to));
  // gl-matrix gets the angle from its cosine, which loses small angles to rounding, so use atan2.
  const sine = Math.hypot(x, y, z);
  const degrees = (2 * Math.atan2(sine, Math.abs(w))) / RADIANS;
  const scale = isSame || !sine ? 0 : (w < 0 ? -degrees : degrees) / sine;
  out.yaw = y * scale;
  out.pitch = -x * scale;
  out.roll = -z * scale;
}
