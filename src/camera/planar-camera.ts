import type { Rect } from '../math/types.js';
import { Camera, controllerOf } from './camera.js';
import type { CameraTable } from './pipeline.js';
import type { Pose2D } from './spaces/planar.js';

/** What the cameras of a flat world can do besides. */
export abstract class PlanarCamera<T extends CameraTable> extends Camera<Pose2D, T> {
  /** The upright bounds of what is on screen. */
  get visibleRect(): Rect {
    return controllerOf(this).context.view.visibleRect([0, 0, 0, 0])!;
  }
}
