import { vec3 } from 'gl-matrix';
import { clamp } from '../../../math/scalar.js';
import type { Vec3 } from '../../../math/types.js';
import { createVec3 } from '../../../math/vectors.js';
import type { View } from '../../view.js';

/**
 * Lag may take the subject this far off centre, as a share of the free part's half width and half
 * height.
 */
const SAFE_REACH = 0.9;
/**
 * Scales the horizontal `SAFE_REACH` once a wall has pushed the eye all the way to the target,
 * where the subject looks huge.
 */
const CLOSE_REACH = 0.25;
/** How close the subject may come to the eye, as a share of the distance from target to eye. */
const NEAREST = 0.5;

/** Converts `target-offset` from the camera's right, up and ahead to a vector in world axes. */
export function turnOffset([right, up, ahead]: Readonly<Vec3>, view: View): Vec3 {
  const upright = createVec3();
  upright[view.vertical] = 1;
  const offset = vec3.cross(createVec3(), upright, view.right);
  vec3.scaleAndAdd(offset, vec3.scale(offset, offset, ahead), view.right, right);
  return vec3.scaleAndAdd(offset, offset, upright, up) as Vec3;
}

/**
 * Shortens `trail`, the vector from the subject to its lagged position, until the subject is in
 * view or no further out than the offset alone puts it. Returns whether the subject was already in
 * view. `radiusFraction` is the share of the radius that is left after collisions.
 */
export function keepInView(
  trail: Vec3,
  offset: Readonly<Vec3>,
  view: View,
  radiusFraction: number,
): boolean {
  const { screen, distance } = view;
  let wasInView = true;
  /**
   * Clamps the subject's coordinate along an axis, relative to the target, and returns it. The range
   * always includes the coordinate without lag, times `growth`.
   */
  const clampAlong = (axis: Vec3, low: number, high: number, growth = 1): number => {
    const resting = -vec3.dot(offset, axis);
    const coordinate = resting - vec3.dot(trail, axis);
    const allowed = resting * growth;
    const clamped = clamp(coordinate, Math.min(low, allowed), Math.max(high, allowed));
    vec3.scaleAndAdd(trail, trail, axis, coordinate - clamped);
    wasInView &&= clamped === coordinate;
    return clamped;
  };
  // The view's size at the subject's depth, and at its depth without lag, as shares of the target's.
  const sizeAt = (toward: number): number =>
    view.isPerspective ? Math.max(1 - toward / distance, 0) : 1;
  const scale = view.isPerspective
    ? sizeAt(clampAlong(view.back, -Infinity, NEAREST * distance))
    : 1;
  const restingScale = sizeAt(-vec3.dot(offset, view.back));
  const growth = scale < restingScale ? scale / restingScale : 1;
  const reach = SAFE_REACH * (CLOSE_REACH + (1 - CLOSE_REACH) * radiusFraction);
  const across = (reach * scale * view.halfWidth * screen.free.width) / screen.width;
  const above = (SAFE_REACH * scale * view.halfHeight * screen.free.height) / screen.height;
  clampAlong(view.right, -across, across, growth);
  clampAlong(view.up, -above, above, growth);
  return wasInView;
}
