import type { Pose } from '../math/poses.js';
import type { Size } from '../math/types.js';
import { insetOptions } from './inset.js';
import { bound, positive, size, smoothing } from './numbers.js';
import { callbackRow, type Row, row } from './table.js';

// A method's type lets a page name the kind of pose that it gets, and `& object` keeps this name in
// the generated types.
/**
 * The function for `constrain`. It takes the goal and the view's `{ width, height }`, and returns
 * part of a pose, or nothing. You may declare the goal as a `Pose2D` or a `Pose3D`.
 */
export type Constrain = {
  rule(goal: Pose, size: Size): Partial<Pose> | null | undefined | void;
}['rule'] &
  object;

/** A smoothing option that defaults to the value of `smoothing`, if that is set. */
function smoothingRow(initial: number): Row<number> {
  return { ...row(smoothing, initial), derive: (option) => option('smoothing') as number };
}

/** The options of every mode. */
export const cameraOptions = {
  ...insetOptions,
  /**
   * Your function that adjusts where the camera may go, such as for a circular limit or snapping.
   * It gets each new goal and the view's size, and returns the parts of the pose to change, or
   * nothing. It must have no side effects.
   */
  constrain: callbackRow<Constrain>(),
  /** The smallest `zoom`. */
  minZoom: row(bound(size, -Infinity), 1e-12),
  /** The largest `zoom`. */
  maxZoom: row(bound(positive, Infinity), 1e6),
  /**
   * The damping, which is how slowly the camera catches up with a change: 0 is instant, and nearer
   * 1 is slower. When set, it is the default of the six other `…-smoothing` options.
   */
  smoothing: row(smoothing, null),
  /** The smoothing of `yaw` and `pitch` in orbit mode, and of `rotation` in 2D. */
  rotateSmoothing: smoothingRow(0.1),
  /** The smoothing of `target` and `position`. */
  panSmoothing: smoothingRow(0.02),
  /** The smoothing of `radius` and `zoom`, and of the shift that zooming about a point causes. */
  zoomSmoothing: smoothingRow(0.1),
  /** The smoothing of `yaw` and `pitch` in fly mode. */
  mouseSmoothing: smoothingRow(0.05),
  /** The smoothing of the camera's speed as keys are pressed and released. */
  keyboardSmoothing: smoothingRow(0.08),
  /** The smoothing of the gamepad sticks' values. */
  gamepadSmoothing: smoothingRow(0.06),
};
