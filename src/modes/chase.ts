import { Camera, operatorOf } from '../camera/camera.js';
import { Probe } from '../camera/collision/probe.js';
import { AutoRotate } from '../camera/drivers/auto-rotate.js';
import { Chase } from '../camera/drivers/chase/chase.js';
import { Boom } from '../camera/effects/boom.js';
import type { Pose3D } from '../camera/spaces/spatial.js';
import type { Parts } from '../camera/stages.js';
import { chaseOptions } from '../options/chase.js';
import { onFoot } from '../options/scene.js';
import type { Changes, Values } from '../options/table.js';
import type { ModeDefinition } from './definition.js';
import { orbit, orbitParts } from './orbit.js';

export type ChaseCameraOptions = Changes<Values<typeof chaseOptions>>;

const parts: Parts<Required<Pose3D>, typeof chaseOptions> = {
  ...orbitParts,
  name: 'chase',
  options: onFoot(chaseOptions),
  isOnFoot: () => true,
  actors(context, reins) {
    const probe = new Probe(context);
    const driver = new Chase(context, reins);
    return {
      drivers: [probe, new AutoRotate(context, reins), driver],
      effects: [new Boom(context, probe, driver.mount)],
    };
  },
};

/** A third-person camera: an orbit whose target follows a subject. */
export class ChaseCamera extends Camera<Required<Pose3D>, typeof chaseOptions> {
  readonly mode = 'chase';

  constructor(options: ChaseCameraOptions = {}) {
    super(parts, options);
  }

  /** Takes the target to the subject at once, as after a teleport. */
  jumpToSubject(): void {
    operatorOf(this).driver(Chase).jumpToSubject();
  }
}

export const chase: ModeDefinition<ChaseCamera> = {
  Camera: ChaseCamera,
  options: chaseOptions,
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
