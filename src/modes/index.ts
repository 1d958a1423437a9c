import type { Camera2D } from './2d.js';
import type { FlyCamera } from './fly.js';
import type { FollowCamera } from './follow.js';
import type { OrbitCamera } from './orbit.js';

/** Any of the four cameras. `mode` tells them apart. */
export type AnyCamera = OrbitCamera | FlyCamera | Camera2D | FollowCamera;

export function is3D(camera: AnyCamera): camera is OrbitCamera | FlyCamera {
  return camera.mode === 'orbit' || camera.mode === 'fly';
}
