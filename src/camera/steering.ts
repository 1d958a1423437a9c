// Relative changes of a 3D camera that only input makes.
import { clamp, RADIANS } from '../math/scalar.js';
import type { Numbers } from '../math/types.js';
import { pinOf, pivot } from './pin.js';
import type { SpatialCamera } from './spaces/spatial.js';
import { PITCH, YAW } from './state.js';

/** Input stops this short of a pole, where a sideways drag would only spin the picture. */
const INPUT_PITCH = 90 - 0.01 / RADIANS;

/** Turns by degrees, about a world point if one is given. */
export function turn(
  camera: SpatialCamera,
  yaw: number,
  pitch: number,
  about: Numbers | null,
): void {
  const { minPitch, maxPitch, allowUpsideDown } = camera.store.values;
  const request = camera.pipeline.base();
  const now = request[PITCH];
  const stop = allowUpsideDown ? Infinity : INPUT_PITCH;
  request[YAW] += yaw;
  request[PITCH] = clamp(
    now + pitch,
    minPitch ?? Math.min(now, -stop),
    maxPitch ?? Math.max(now, stop),
  );
  pivot(camera.pipeline, request, about && pinOf(camera.pipeline.motion, about));
}

/** Moves by world units: to the right, along the up axis, and ahead. */
export function travel(camera: SpatialCamera, across: number, rise: number, ahead: number): void {
  const request = camera.pipeline.base();
  const { right, back } = camera.pipeline.motion.viewOf(request);
  const vertical = camera.store.values.up === 'z' ? 2 : 1;
  const way = right.map(
    (part, axis) => part * across - back[axis] * ahead + (axis === vertical ? rise : 0),
  );
  // Rising while flying up a slope must not add up to more than the speed.
  const scale = Math.hypot(across, rise, ahead) / Math.max(Math.hypot(...way), 1e-9);
  way.forEach((part, axis) => (request[axis] += part * scale));
  camera.nudge(request);
}
