import { RADIANS } from '../../math/scalar.js';
import type { Vec2, Vec3 } from '../../math/types.js';
import { turnOnto, unrolled } from '../navigation/turn-onto.js';
import type { Context } from '../stages.js';
import type { ReadonlyState, State } from '../state.js';

export function directionAt([x, y]: Readonly<Vec2>, state: ReadonlyState, context: Context): Vec3 {
  return context.viewOf(state).rayAt(x, y).direction;
}

/** Turns so that the horizon would move by these pixels. Unlike `aim`, it is as steady at a pole. */
export function turnByPixels(state: State, pixels: Readonly<Vec2>, context: Context): void {
  const { unitsPerPixel, distance } = context.viewOf(state);
  const degreesOf = (length: number): number =>
    Math.atan2(length * unitsPerPixel, distance) / RADIANS;
  const [across, down] = unrolled(pixels, state.roll);
  state.yaw += degreesOf(across);
  state.pitch -= degreesOf(down);
}

/** Turns a state so that a direction shows at a pixel, at `zoom`. */
export function aim(
  state: State,
  direction: Readonly<Vec3>,
  pixel: Readonly<Vec2>,
  context: Context,
  zoom = context.limited(state).zoom,
): void {
  const unturned = directionAt(pixel, { ...state, zoom, yaw: 0, pitch: 0 }, context);
  turnOnto(state, unturned, direction, context);
}
