import type { Ray } from '../math/types.js';
import { or } from './kind.js';
import { positive, size } from './numbers.js';
import { scaledToScene } from './scene.js';
import { callbackRow, row } from './table.js';

/**
 * A function that returns the distance along a ray to the nearest solid, or `null` if it hits none.
 * 0 means that the ray starts inside a solid.
 */
export type Collider = (ray: Ray, maxDistance: number) => number | null;

export const collisionOptions = {
  /**
   * Your function that casts a ray at the scene, to keep the camera out of solid things. After the
   * scene changes, call `requestFrame()` so that it is asked again.
   */
  collider: callbackRow<Collider>(),
  /**
   * How far the eye stays from what `collider` hits, measured along the rays that are cast. With
   * `scene-bounds` of radius r, the default is r / 100.
   */
  collisionRadius: scaledToScene(row(size, 0.2), 1 / 100),
  /** In fly mode, makes the camera walk, with the eye this high above the ground. */
  eyeHeight: row(or(positive, 'none', null), null),
};
