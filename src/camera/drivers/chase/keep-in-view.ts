import { vec3 } from 'gl-matrix';
import { clamp } from '../../../math/scalar.js';
import type { Vec3 } from '../../../math/types.js';
import { createVec3 } from '../../../math/vectors.js';
import type { View } from '../../view.js';

/** The share of the free part's half width and half height within which lag leaves the subject. */
const SAFE_REACH = 0.9;
/** The share of that width that is left with the eye at the target, where a subject looks huge. */
const CLOSE_REACH = 0.25;
/** The share of the way to the eye that the subject may come. */
const NEAREST = 0.5;

/** `target-offset` in the world's axes. */
export function turnOffset([right, up, ahead]: Readonly<Vec3>, view: View): Vec3 {
  const upright = createVec3();
  upright[view.vertical] = 1;
  const offset = vec3.cross(createVec3(), upright, view.right);
  vec3.scaleAndAdd(offset, vec3.scale(offset, offset, ahead), view.right, right);
  return vec3.scaleAndAdd(offset, offset, upright, up) as Vec3;
}

/**
 * Shortens the trail, from the subject to where the camera takes it to be, until the subject is in
 * view, or no further out than the offset alone puts it. Says whether it was in view already.
 * `room` is the share of the radius that a wall leaves.
 */
export function keepInView(trail: Vec3, offset: Readonly<Vec3>, view: View, room: number): boolean {
  const { screen, distance } = view;
  let wasInView = true;
  /** Holds the subject's place along an axis, as seen from the target, and gives it. */
  const hold = (axis: Vec3, low: number, high: number): number => {
    const resting = -vec3.dot(offset, axis);
    const place = resting - vec3.dot(trail, axis);
    const held = clamp(place, Math.min(low, resting), Math.max(high, resting));
    vec3.scaleAndAdd(trail, trail, axis, place - held);
    wasInView &&= held === place;
    return held;
  };
  const scale = view.isPerspective
    ? Math.max(1 - hold(view.back, -Infinity, NEAREST * distance) / distance, 0)
    : 1;
  const reach = SAFE_REACH * (CLOSE_REACH + (1 - CLOSE_REACH) * room);
  const across = (reach * scale * view.halfWidth * screen.free.width) / screen.width;
  const above = (SAFE_REACH * scale * view.halfHeight * screen.free.height) / screen.height;
  hold(view.right, -across, across);
  hold(view.up, -above, above);
  return wasInView;
}
