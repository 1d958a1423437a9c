import type { Ray } from '../math/types.js';
import { or } from './kind.js';
import { positive, size } from './numbers.js';
import { scaledToScene } from './scene.js';
import { callbackRow, row } from './table.js';

/** The distance along a ray to the nearest solid thing, or `null`. 0 means inside one. */
export type Collider = (ray: Ray, maxDistance: number) => number | null;

export const collisionOptions = {
  /** Finds what is solid, so that the eye stays out of it. `requestFrame()` asks it again. */
  collider: callbackRow<Collider>(),
  /** How far the eye stays from what `collider` finds, along the rays asked; r / 100 with `scene-bounds`. */
  collisionRadius: scaledToScene(row(size, 0.2), 1 / 100),
  /** In fly, walks with the eye this high above the ground. */
  eyeHeight: row(or(positive, 'none', null), null),
};
