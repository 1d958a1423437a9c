import { Camera, controllerOf } from '../camera/camera.js';
import { Raycaster } from '../camera/collision/raycaster.js';
import { AutoRotate } from '../camera/drivers/auto-rotate.js';
import { Chase } from '../camera/drivers/chase/chase.js';
import { Shoulder } from '../camera/drivers/chase/shoulder.js';
import { Boom } from '../camera/collision/boom.js';
import type { Pose3D } from '../camera/spaces/spatial.js';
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
    return {
      navigation: driver.around(orbitNavigation),
      drivers: [new AutoRotate(context, steering), driver],
      effects: [new Shoulder(raycaster, driver.armRoot)],
      collision: new Boom(context, raycaster, 'target'),
    };
  },
};

/** A third-person camera: an orbit whose target follows a subject. */
export class ChaseCamera extends Camera<Required<Pose3D>, typeof chaseOptions> {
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
    label: { view: 'Game view' },
  },
};
