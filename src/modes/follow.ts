import { controllerOf } from '../camera/camera.js';
import { Follow } from '../camera/drivers/follow/follow.js';
import type { Guides } from '../camera/drivers/follow/guides.js';
import { PixelSnap } from '../camera/effects/pixel-snap.js';
import { noStretch, rectLimits } from '../camera/limits/rect.js';
import { GUIDES } from '../camera/keys.js';
import { PlanarCamera } from '../camera/planar-camera.js';
import { planar } from '../camera/spaces/planar.js';
import type { CameraDefinition } from '../camera/stages.js';
import type { Pose2D } from '../math/poses.js';
import type { Rect, Zone } from '../math/types.js';
import { followOptions } from '../options/follow.js';
import type { Changes, Values } from '../options/table.js';
import { mode2d, planarNavigation } from './2d.js';
import type { ModeDefinition } from './definition.js';

export type FollowCameraOptions = Changes<Values<typeof followOptions>>;

const definition: CameraDefinition<Required<Pose2D>, typeof followOptions> = {
  name: 'follow',
  options: followOptions,
  space: planar,
  turnSmoothing: 'rotateSmoothing',

  constraints: (options) => [noStretch, rectLimits(options)],
  stages(context, steering) {
    const driver = new Follow(context, steering);
    return {
      navigation: driver.around(planarNavigation),
      drivers: [driver],
      effects: [new PixelSnap(context, driver.round)],
    };
  },
};

/** A 2D game's camera: follows a subject, or several, with a focus area, look-ahead and zones. */
export class FollowCamera extends PlanarCamera<typeof followOptions> {
  readonly mode = 'follow';

  constructor(options: FollowCameraOptions = {}) {
    super(definition, options);
  }

  /** The active zone. */
  get zone(): Zone | null {
    return controllerOf(this).driver(Follow).zone;
  }

  /** The focus area as it lies in the world now, look-ahead included. */
  get focusRect(): Rect {
    return this[GUIDES].focus;
  }

  /** @internal */
  get [GUIDES](): Guides {
    return controllerOf(this).driver(Follow).guides;
  }

  /** Centres the subject at once, as after a teleport. */
  jumpToSubject(): void {
    controllerOf(this).driver(Follow).jumpToSubject();
  }
}

export const follow: ModeDefinition<FollowCamera> = {
  name: 'follow',
  Camera: FollowCamera,
  bindings: {
    ...mode2d.bindings,
    // Input belongs to the game.
    defaults: { ...mode2d.bindings.defaults, panDrag: 'none', wheel: 'none', keys: false },
    scrolls: false,
    zoomsToBox: false,
    label: () => ({ view: 'Game view' }),
  },
};
