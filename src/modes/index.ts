import type { Mode } from '../options/words.js';
import { type Camera2D, mode2d } from './2d.js';
import { chase, type ChaseCamera } from './chase.js';
import type { ModeDefinition } from './definition.js';
import { fly, type FlyCamera } from './fly.js';
import { follow, type FollowCamera } from './follow.js';
import { orbit, type OrbitCamera } from './orbit.js';

/** Any of the cameras. `mode` tells them apart. */
export type AnyCamera = OrbitCamera | FlyCamera | Camera2D | FollowCamera | ChaseCamera;

export const MODES: Record<Mode, ModeDefinition<AnyCamera>> = {
  orbit,
  fly,
  '2d': mode2d,
  follow,
  chase,
};
