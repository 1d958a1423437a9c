import { clamp, cosOf, nearestTurn, RADIANS, sinOf } from '../../math/scalar.js';
import type { Vec2, Vec3 } from '../../math/types.js';
import { Y } from '../../math/vectors.js';
import type { Context } from '../stages.js';
import type { ReadonlyState, State } from '../state.js';

/** Returns the parts of a unit vector to the right, upward and ahead, for a camera with no angles. */
function partsOf([x, y, z]: Readonly<Vec3>, { view }: Context): Vec3 {
  return view.vertical === Y ? [x, y, -z] : [x, z, y];
}

export function directionAt([x, y]: Readonly<Vec2>, state: ReadonlyState, context: Context): Vec3 {
  return context.viewOf(state).rayAt(x, y).direction;
}

/** Turns so that the horizon would move by these pixels. Unlike `aim`, it is as steady at a pole. */
export function turnByPixels(state: State, [dx, dy]: Readonly<Vec2>, context: Context): void {
  const { unitsPerPixel, distance } = context.viewOf(state);
  const degreesOf = (pixels: number): number =>
    Math.atan2(pixels * unitsPerPixel, distance) / RADIANS;
  const [cos, sin] = [cosOf(state.roll), sinOf(state.roll)];
  state.yaw += degreesOf(dx * cos - dy * sin);
  state.pitch -= degreesOf(dx * sin + dy * cos);
}

/**
 * Sets a state's yaw and pitch so that a direction shows at a pixel, at `zoom`. Near a pole, where that would
 * take a roll, it comes as close as it can.
 */
export function aim(
  state: State,
  direction: Readonly<Vec3>,
  pixel: Readonly<Vec2>,
  context: Context,
  zoom = context.limited(state).zoom,
): void {
  const unturned = directionAt(pixel, { ...state, zoom, yaw: 0, pitch: 0 }, context);
  const [x, y, ahead] = partsOf(unturned, context);
  const [east, height, north] = partsOf(direction, context);
  // Tilting up by t gives the pixel's ray the height y · cos t + ahead · sin t. That has two
  // solutions, and the second applies to a pixel beyond the pole.
  const lean = Math.atan2(y, ahead) / RADIANS;
  const rise = Math.asin(clamp(height / Math.hypot(y, ahead), -1, 1)) / RADIANS;
  const [near, far] = [rise, 180 - rise].map((angle) => nearestTurn(lean - angle, state.pitch));
  const isNear = Math.abs(near - state.pitch) <= Math.abs(far - state.pitch);
  state.pitch = isNear ? near : far;

  // The yaw has to suit the pitch that the limits leave.
  const { pitch } = context.limited(state);
  const level = ahead * cosOf(pitch) + y * sinOf(pitch);
  if (!east && !north) return;
  state.yaw = nearestTurn((Math.atan2(x, level) - Math.atan2(east, north)) / RADIANS, state.yaw);
}
