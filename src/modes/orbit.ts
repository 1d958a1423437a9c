import { Boom } from '../camera/collision/boom.js';
import { Lift } from '../camera/collision/lift.js';
import { NearPlane } from '../camera/collision/near-plane.js';
import { Raycaster } from '../camera/collision/raycaster.js';
import { SafeRoot } from '../camera/collision/safe-root.js';
import { AutoRotate } from '../camera/drivers/auto-rotate.js';
import { Slide } from '../camera/drivers/slide.js';
import type { Intent } from '../camera/intent.js';
import { boxLimits, rangeLimits } from '../camera/limits/ranges.js';
import { aboutGround, panOverGround } from '../camera/navigation/ground.js';
import { firstOf } from '../camera/navigation/first-of.js';
import { moveInView } from '../camera/navigation/move.js';
import { panInView } from '../camera/navigation/pan.js';
import { upToSurface } from '../camera/navigation/surface.js';
import { angleLimitsHint, trackball } from '../camera/navigation/trackball.js';
import { turntable } from '../camera/navigation/turn.js';
import { dolly, lensLimitsHint } from '../camera/navigation/zoom.js';
import type { Pose3D } from '../math/poses.js';
import { type Camera3DOptions, Spatial } from '../camera/spaces/spatial.js';
import { SpatialCamera } from '../camera/spatial-camera.js';
import type { CameraDefinition } from '../camera/stages.js';
import { camera3dOptions } from '../options/camera-3d.js';
import { ARROWS_MOVE, ARROWS_TURN } from './bindings.js';
import type { ModeDefinition } from './definition.js';

export const orbitNavigation = firstOf(
  panOverGround,
  panInView,
  aboutGround(trackball),
  aboutGround(turntable),
  upToSurface(aboutGround(dolly)),
  moveInView,
);

export const orbitCamera: CameraDefinition<Required<Pose3D>, typeof camera3dOptions> = {
  name: 'orbit',
  options: camera3dOptions,
  space: new Spatial('target'),
  turnSmoothing: 'rotateSmoothing',
  constraints: (options) => [rangeLimits(options), boxLimits(options)],
  stages(context, steering) {
    const raycaster = new Raycaster(context);
    const isMap = (): boolean => context.options.panPlane === 'ground';
    // Panning over the ground ignores the collider, so that a map slides under what stands on it.
    const ignoresWalls = ({ move }: Intent): boolean => isMap() && !move;
    const slide = new Slide(context, steering, raycaster, ignoresWalls);
    // A slide that interrupts a flight inside a wall starts from there, and so proves nothing.
    const isSliding = (): boolean => context.isAnchorSteered && !context.transition;
    return {
      navigation: slide.around(orbitNavigation),
      drivers: [new AutoRotate(context, steering), slide],
      collisions: [
        new SafeRoot(raycaster, (isWaiting) => isMap() || (isSliding() && !isWaiting)),
        new Boom(raycaster, 'target', () => !isMap()),
        new Lift(raycaster),
        new NearPlane(raycaster),
      ],
    };
  },
  hint: (changes, context) => lensLimitsHint(changes, context) ?? angleLimitsHint(changes, context),
};

/** Circles a target, at a radius, yaw and pitch. */
export class OrbitCamera extends SpatialCamera<typeof camera3dOptions> {
  readonly mode = 'orbit';

  constructor(options: Camera3DOptions = {}) {
    super(orbitCamera, options);
  }
}

export const orbit: ModeDefinition<OrbitCamera> = {
  name: 'orbit',
  Camera: OrbitCamera,
  bindings: {
    defaults: {},
    keys: (_options, shift) => (shift ? ARROWS_MOVE : ARROWS_TURN),
    oneFinger: 'rotate',
    turnStick: true,
    holdsSurface: true,
    label: {
      view: '3D view',
      keys: 'Arrow keys turn it, with Shift they move it; plus and minus zoom.',
    },
  },
};
