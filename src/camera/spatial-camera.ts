import { quat } from 'gl-matrix';
import type { Pose3D } from '../math/poses.js';
import { Camera, controllerOf } from './camera.js';
import type { CameraTable } from './pipeline.js';
import { type PoseSource, readSource } from './pose-source.js';
import { poseMatching } from './spaces/matching.js';

/** The base class of the 3D cameras, which adds the members that only make sense in 3D. */
export abstract class SpatialCamera<T extends CameraTable> extends Camera<Required<Pose3D>, T> {
  /**
   * The orientation on screen as `[x, y, z, w]`. As in glTF, it turns a camera that looks down −z,
   * with y up.
   */
  get quaternion(): [x: number, y: number, z: number, w: number] {
    const { right, up, back } = controllerOf(this).context.view;
    const [x, y, z, w] = quat.fromMat3([0, 0, 0, 1], [...right, ...up, ...back]);
    return [x + 0, y + 0, z + 0, w + 0];
  }

  /**
   * Returns the pose that shows what another camera shows, for `flyTo` or `jumpTo`. The pose keeps
   * the present radius, and expresses the other camera's field of view as `zoom`.
   */
  poseFrom(source: PoseSource): Required<Pose3D> {
    return poseMatching(readSource(source), controllerOf(this).context);
  }
}
