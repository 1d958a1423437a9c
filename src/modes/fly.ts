import { vec3 } from 'gl-matrix';
import { Boom } from '../camera/collision/boom.js';
import { NearPlane } from '../camera/collision/near-plane.js';
import { Raycaster } from '../camera/collision/raycaster.js';
import { SafeRoot } from '../camera/collision/safe-root.js';
import { Walk } from '../camera/drivers/walk.js';
import { boxLimits, rangeLimits } from '../camera/limits/ranges.js';
import { firstOf } from '../camera/navigation/first-of.js';
import { moveInView } from '../camera/navigation/move.js';
import { panInView } from '../camera/navigation/pan.js';
import { angleLimitsHint, trackball } from '../camera/navigation/trackball.js';
import { travel, walkLevel, zoomAlongRay } from '../camera/navigation/travel.js';
import { turntable } from '../camera/navigation/turn.js';
import type { Pose3D } from '../math/poses.js';
import { type Camera3DOptions, Spatial } from '../camera/spaces/spatial.js';
import { SpatialCamera } from '../camera/spatial-camera.js';
import type { CameraDefinition, Context } from '../camera/stages.js';
import type { camera3dOptions } from '../options/camera-3d.js';
import { flyOptions } from '../options/fly.js';
import { ARROWS_TURN, type KeyMap, WASD_MOVES } from './bindings.js';
import type { ModeDefinition } from './definition.js';

const navigation = firstOf(
  panInView,
  trackball,
  turntable,
  zoomAlongRay,
  walkLevel,
  travel,
  moveInView,
);

function isPlacedByCode({ isAnchorSteered, transition, goal }: Context): boolean {
  const visited = transition?.destination?.anchor ?? goal.anchor;
  return !isAnchorSteered || !vec3.exactEquals(visited, goal.anchor);
}

const definition: CameraDefinition<Required<Pose3D>, typeof camera3dOptions> = {
  name: 'fly',
  options: flyOptions,
  space: new Spatial('position'),
  turnSmoothing: 'mouseSmoothing',
  constraints: (options) => [rangeLimits(options), boxLimits(options)],
  isOnFoot: ({ eyeHeight }) => eyeHeight !== null,
  stages(context, steering) {
    const raycaster = new Raycaster(context);
    const walk = new Walk(context, steering, raycaster);
    // The eye slides along walls, or goes where code tells it. But a move that only turns the camera
    // starts with the eye's speed, which may carry it into a wall.
    const safeRoot = new SafeRoot(
      raycaster,
      (isWaiting) => isPlacedByCode(context) || !(context.transition || isWaiting),
    );
    return {
      navigation: walk.around(navigation),
      drivers: [walk],
      collisions: [
        safeRoot,
        new Boom(raycaster, 'position'),
        new NearPlane(raycaster, () => !isPlacedByCode(context) || context.hasTimedEffects),
      ],
    };
  },
  hint: angleLimitsHint,
};

/** A first-person camera, which moves freely and turns about its own position. */
export class FlyCamera extends SpatialCamera<typeof camera3dOptions> {
  readonly mode = 'fly';

  constructor(options: Camera3DOptions = {}) {
    super(definition, options);
  }
}

const LIFTS: KeyMap = { KeyE: ['lift', 1], KeyQ: ['lift', -1], Space: ['lift', 1] };

export const fly: ModeDefinition<FlyCamera> = {
  name: 'fly',
  Camera: FlyCamera,
  bindings: {
    defaults: { rotateDrag: 'left, right', panDrag: 'middle', zoomDrag: 'none' },
    keys: () => ({ ...WASD_MOVES, ...ARROWS_TURN, ...LIFTS }),
    oneFinger: 'rotate',
    turnStick: true,
    // Turning the eye sweeps the whole world past, so orbit mode's rate would be dizzying.
    turnPerDrag: 1 / 3,
    travels: true,
    locksPointer: true,
    label: () => ({
      view: '3D view',
      keys: 'W, A, S and D move, Q and E sink and rise, arrow keys look around.',
    }),
  },
};
