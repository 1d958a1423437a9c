import { clamp, cosOf, nearestTurn, RADIANS, sinOf } from '../../math/scalar.js';
import type { Vec2, Vec3 } from '../../math/types.js';
import { withYUp } from '../../math/vectors.js';
import type { Context } from '../stages.js';
import type { State } from '../state.js';

/** Returns the parts of a unit vector to the right, upward and ahead, for a camera with no angles. */
function partsOf(vector: Readonly<Vec3>, { view }: Context): Vec3 {
  const [right, up, back] = withYUp(vector, view.vertical);
  return [right, up, -back];
}

/** Turns a movement on screen back by the roll, because yaw and pitch don't roll with the picture. */
export function unrolled([dx, dy]: Readonly<Vec2>, roll: number): Vec2 {
  const [cos, sin] = [cosOf(roll), sinOf(roll)];
  return [dx * cos - dy * sin, dx * sin + dy * cos];
}

/**
 * Sets the yaw and the pitch that take a unit vector of the camera's onto `direction`. `unturned` is
 * that vector at a yaw and pitch of 0. Near a pole, where it would take a roll, it comes as close as
 * it can.
 */
export function turnOnto(
  state: State,
  unturned: Readonly<Vec3>,
  direction: Readonly<Vec3>,
  context: Context,
): void {
  const [x, y, ahead] = partsOf(unturned, context);
  const [east, height, north] = partsOf(direction, context);
  // Tilting up by t gives the vector the height y · cos t + ahead · sin t. That has two
  // solutions, and the second applies to a direction that shows beyond the pole.
  const lean = Math.atan2(y, ahead) / RADIANS;
  const rise = Math.asin(clamp(height / Math.hypot(y, ahead), -1, 1)) / RADIANS;
  const isBeyondPole = north * cosOf(state.yaw) - east * sinOf(state.yaw) < 0;
  state.pitch = nearestTurn(lean - (isBeyondPole ? 180 - rise : rise), state.pitch);

  // The yaw has to suit the pitch that the limits leave.
  const { pitch } = context.limited(state);
  const level = ahead * cosOf(pitch) + y * sinOf(pitch);
  if (!east && !north) return;
  state.yaw = nearestTurn((Math.atan2(x, level) - Math.atan2(east, north)) / RADIANS, state.yaw);
}
