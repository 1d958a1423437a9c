import type { Vec2, Vec3 } from '../math/types.js';
import type { ReadonlyState } from './state.js';

/** One relative change that a device or a method asks for. The mode decides what it does. */
export interface Intent {
  /** Pixels by which the world moves, as in a drag. */
  pan?: Readonly<Vec2>;
  /**
   * The pointer's pixel at the end of `pan` or `drag`. A pan over the ground keeps the grabbed point
   * there.
   */
  pointer?: Readonly<Vec2> | null;
  /** For a turn that a drag makes, the pixels of that drag. A globe turns by these. */
  drag?: Readonly<Vec2>;
  /** For a pan over terrain: where the drag began, and the world point picked there, if any. */
  grab?: { pixel: Readonly<Vec2>; point: Readonly<Vec3> | null };
  /** Degrees of yaw and pitch. */
  turn?: Readonly<Vec2>;
  /** Degrees by which the camera turns clockwise about its line of sight. */
  roll?: number;
  /** A factor; above 1 zooms in. */
  zoom?: number;
  /** For a zoom that returns to a named zoom, such as `fit`: that zoom as a request holds it. */
  namedZoom?: number;
  /**
   * For a part of a fling: the seconds into the coming step at which the move starts and ends. Any
   * other intent counts as happening before the step.
   */
  during?: Readonly<Vec2>;
  /** World units to the right, along the up axis, and ahead. */
  travel?: Readonly<Vec3>;
  /** World units along the view's own axes: right, up and forward. */
  move?: Readonly<Vec3>;
  /** A pixel, or a world point in 3D, that stays in place through a turn or a zoom. */
  about?: Readonly<Vec2 | Vec3> | null;
  /**
   * Whether `about` keeps the world point that is under it in the goal, as for a pinch or a twist.
   * Otherwise it keeps the point that is under it on screen now.
   */
  pivotsOnGoal?: boolean;
  /**
   * Intents with the same number are one zoom about one point, such as a pinch. If the limits push
   * that point away from the pointer, the later ones bring it back.
   */
  run?: number;
  /** For such a later intent, how far the limits have moved the anchor. The pipeline sets it. */
  slip?: Readonly<Vec3>;
  /** What the pipeline will add to the request: see `PageRule.excess`. The pipeline sets it. */
  excess?: ReadonlyState | null;
}
