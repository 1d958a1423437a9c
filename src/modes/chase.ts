import { controllerOf } from '../camera/camera.js';
import { Boom } from '../camera/collision/boom.js';
import { NearPlane } from '../camera/collision/near-plane.js';
import { Raycaster } from '../camera/collision/raycaster.js';
import { SafeRoot } from '../camera/collision/safe-root.js';
import { AutoRotate } from '../camera/drivers/auto-rotate.js';
import { Chase } from '../camera/drivers/chase/chase.js';
import { Climb } from '../camera/drivers/chase/climb.js';
import { CloseUp } from '../camera/drivers/chase/close-up.js';
import { Shoulder } from '../camera/drivers/chase/shoulder.js';
import type { Pose3D } from '../math/poses.js';
import { SpatialCamera } from '../camera/spatial-camera.js';
import type { CameraDefinition } from '../camera/stages.js';
import { chaseOptions } from '../options/chase.js';

import type { Changes, Values } from '../options/table.js';
import type { ModeDefinition } from './definition.js';
import { orbit, orbitCamera, orbitNavigation } from './orbit.js';

export type ChaseCameraOptions = Changes<Values<typeof chaseOptions>>;

const definition: CameraDefinition<Required<Pose3D>, typeof chaseOptions> = {
  ...orbitCamera,
  name: 'chase',
  options: chaseOptions,
  isOnFoot: () => true,
  stages(context, steering) {
    const raycaster = new Raycaster(context);
    const driver = new Chase(context, steering);
    const shoulder = new Shoulder(raycaster, driver);
    return {
      navigation: driver.around(orbitNavigation),
      drivers: [new AutoRotate(context, steering), driver],
      effects: [shoulder, new Climb(raycaster)],
      collisions: [
        new SafeRoot(raycaster, () => shoulder.isHolding),
        new Boom(raycaster, 'target'),
        new CloseUp(raycaster, driver),
        new NearPlane(raycaster),
      ],
    };
  },
};

/** A third-person camera: an orbit whose target follows a subject. */
export class ChaseCamera extends SpatialCamera<typeof chaseOptions> {
  readonly mode = 'chase';

  constructor(options: ChaseCameraOptions = {}) {
    super(definition, options);
  }

  /** Moves the target to the subject at once, as after a teleport. */
  jumpToSubject(): void {
    controllerOf(this).driver(Chase).jumpToSubject();
  }
}

export const chase: ModeDefinition<ChaseCamera> = {
  name: 'chase',
  Camera: ChaseCamera,
  bindings: {
    ...orbit.bindings,
    // The keys and the left stick belong to the game.
    defaults: { panDrag: 'none', keys: false },
    leavesLeftStick: true,
    holdsSurface: false,
    locksPointer: true,
    label: () => ({ view: 'Game view' }),
  },
};
