import type { Camera2D } from './2d.js';
import type { ChaseCamera } from './chase.js';
import type { FlyCamera } from './fly.js';
import type { FollowCamera } from './follow.js';
import type { LookCamera } from './look.js';
import type { OrbitCamera } from './orbit.js';

/** Any of the cameras. `mode` tells them apart. */
export type AnyCamera =
  OrbitCamera | FlyCamera | Camera2D | FollowCamera | ChaseCamera | LookCamera;
