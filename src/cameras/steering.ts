// Relative changes of a 3D camera that only input makes.
import { clamp, RADIANS } from '../math/scalar.js';
import type { Numbers } from '../math/types.js';
import type { SpatialCamera } from './spatial-camera.js';
import { PITCH, RADIUS, YAW } from './state.js';
import { locate } from './view.js';

/** Input stops this short of a pole, where a sideways drag would only spin the picture. */
const INPUT_PITCH = 90 - 0.01 / RADIANS;

/** The pin of a world point. */
export function pinOf({ pipeline: { motion } }: SpatialCamera, point: Numbers): number[] {
  const [across, above, depth] = locate(motion.viewOf(motion.eased), point);
  return [across, above, 1 - depth / motion.eased[RADIUS]];
}

/** Turns by degrees, about a world point if one is given. */
export function turn(
  camera: SpatialCamera,
  yaw: number,
  pitch: number,
  about: Numbers | null,
): void {
  const { minPitch, maxPitch, allowUpsideDown } = camera.store.values;
  const request = camera.base();
  const now = request[PITCH];
  const stop = allowUpsideDown ? Infinity : INPUT_PITCH;
  request[YAW] += yaw;
  request[PITCH] = clamp(
    now + pitch,
    minPitch ?? Math.min(now, -stop),
    maxPitch ?? Math.max(now, stop),
  );
  camera.pivot(request, about && pinOf(camera, about));
}

/** Moves by world units: to the right, along the up axis, and ahead. */
export function travel(camera: SpatialCamera, across: number, rise: number, ahead: number): void {
  const request = camera.base();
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
