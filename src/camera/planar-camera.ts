import type { Pose2D } from '../math/poses.js';
import type { Rect } from '../math/types.js';
import { Camera, controllerOf } from './camera.js';
import type { CameraTable } from './pipeline.js';

/** The base class of the 2D cameras, which adds the members that only make sense in 2D. */
export abstract class PlanarCamera<T extends CameraTable> extends Camera<Required<Pose2D>, T> {
  /** The axis-aligned bounds of the part of the world that is on screen. */
  get visibleRect(): Rect {
    return controllerOf(this).context.view.visibleRect([0, 0, 0, 0])!;
  }
}
