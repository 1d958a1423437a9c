import { vec3 } from 'gl-matrix';
import type { Sides, Size, Vec2, Vec3 } from '../../math/types.js';
import { createVec3 } from '../../math/vectors.js';
import type { Shape } from '../../options/shape.js';
import type { Screen } from '../screen.js';
import type { View } from '../view.js';

/** The part of the screen that a shape has to fit in. */
export interface FitArea extends Size {
  /** The offset of this area's centre from `screen.centre`, in pixels to the right and down. */
  shift: Vec2;
}

/** Returns the screen's free part minus padding. The width and height may be 0 or less. */
export function areaInside([top, right, bottom, left]: Sides, { free }: Screen): FitArea {
  return {
    width: free.width - left - right,
    height: free.height - top - bottom,
    shift: [(left - right) / 2, (top - bottom) / 2],
  };
}

/**
 * Moves an anchor so that the point at the camera's centre appears in the middle of the fit area.
 */
export function centreInArea(anchor: Vec3, { shift }: FitArea, view: View): void {
  view.slideByPixels(anchor, -shift[0], -shift[1]);
}

/**
 * Returns the factor by which a view has to widen, at its target's depth, for a shape to fit in
 * `area`. The shape's `centre` is taken to be at that depth, in the middle of the area.
 */
export function growthToHold(shape: Shape, centre: Vec3, area: FitArea, view: View): number {
  const { screen, distance, isPerspective } = view;
  const offset = createVec3();

  /**
   * Returns the growth needed for the current point to lie between the area's edges on one axis.
   */
  function growthAlong(axis: Vec3, half: number, side: keyof Size, shift: number): number {
    const reach = (half * Math.max(area[side], 1)) / screen[side];
    const middle = (2 * half * shift) / screen[side];
    const needed = (sign: 1 | -1): number => {
      // An edge of the area is a plane through the eye. `lean` is its slope per unit of depth.
      const lean = isPerspective ? (reach + sign * middle) / distance : 0;
      const outward = sign * vec3.dot(offset, axis) + lean * vec3.dot(offset, view.back);
      return (outward + shape.radius * Math.hypot(1, lean)) / reach;
    };
    return Math.max(needed(1), needed(-1));
  }

  let growth = 0;
  for (const point of shape.points) {
    vec3.subtract(offset, point, centre);
    const nearest = vec3.dot(offset, view.back) + shape.radius;
    growth = Math.max(
      growth,
      growthAlong(view.right, view.halfWidth, 'width', area.shift[0]),
      growthAlong(view.up, view.halfHeight, 'height', -area.shift[1]),
      isPerspective ? (view.near + nearest) / distance : 0,
    );
  }
  return growth;
}
