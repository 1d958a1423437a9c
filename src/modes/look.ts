import { Boom } from '../camera/collision/boom.js';
import { NearPlane } from '../camera/collision/near-plane.js';
import { Raycaster } from '../camera/collision/raycaster.js';
import { SafeRoot } from '../camera/collision/safe-root.js';
import { AutoRotate } from '../camera/drivers/auto-rotate.js';
import { boxLimits, rangeLimits } from '../camera/limits/ranges.js';
import { edgeLimits } from '../camera/look/edge-limits.js';
import { Grab } from '../camera/look/grab.js';
import { Panorama } from '../camera/look/panorama.js';
import { firstOf } from '../camera/navigation/first-of.js';
import { turntable } from '../camera/navigation/turn.js';
import type { SpatialOptions } from '../camera/spaces/lens.js';
import { SpatialCamera } from '../camera/spatial-camera.js';
import type { CameraDefinition, Navigator } from '../camera/stages.js';
import type { Pose3D } from '../math/poses.js';
import type { camera3dOptions } from '../options/camera-3d.js';
import { lookOptions } from '../options/look.js';
import type { Changes, Values } from '../options/table.js';
import { ARROWS_MOVE } from './bindings.js';
import type { ModeDefinition } from './definition.js';

export type LookCameraOptions = Changes<Values<typeof lookOptions>>;

const turnInPlace: Navigator<SpatialOptions> = (request, { turn, roll }, context, source) =>
  turntable(request, { turn, roll }, context, source);

// The 3D stages take each option that this mode leaves out as being off.
const definition: CameraDefinition<Required<Pose3D>, typeof camera3dOptions> = {
  name: 'look',
  options: lookOptions as typeof camera3dOptions,
  space: new Panorama(),
  turnSmoothing: 'panSmoothing',
  constraints: (options) => [rangeLimits(options), boxLimits(options), edgeLimits(options)],
  stages(context, steering) {
    const raycaster = new Raycaster(context);
    return {
      navigation: firstOf(new Grab(context).navigate, turnInPlace),
      drivers: [new AutoRotate(context, steering)],
      // The eye goes where code tells it, so only a blend from another camera meets solids.
      collisions: [
        new SafeRoot(raycaster, () => true),
        new Boom(raycaster, 'position'),
        new NearPlane(raycaster, () => context.isBlending),
      ],
    };
  },
};

/** A panorama's camera, which stays in one place and only turns and zooms. */
export class LookCamera extends SpatialCamera<typeof lookOptions> {
  readonly mode = 'look';

  constructor(options: LookCameraOptions = {}) {
    super(definition as unknown as CameraDefinition<Required<Pose3D>, typeof lookOptions>, options);
  }
}

export const look: ModeDefinition<LookCamera> = {
  name: 'look',
  Camera: LookCamera,
  bindings: {
    defaults: {
      rotateDrag: 'none',
      panDrag: 'left, middle',
      zoomDrag: 'none',
      zoomTo: 'cursor',
      inertia: 0.5,
    },
    keys: () => ARROWS_MOVE,
    oneFinger: 'pan',
    turnPerDrag: 1 / 3,
    label: () => ({ view: 'Panorama', keys: 'Arrow keys look around; plus and minus zoom.' }),
  },
};
