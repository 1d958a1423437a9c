import { Boom } from '../camera/collision/boom.js';
import { Lift } from '../camera/collision/lift.js';
import { NearPlane } from '../camera/collision/near-plane.js';
import { Raycaster } from '../camera/collision/raycaster.js';
import { SafeRoot } from '../camera/collision/safe-root.js';
import { AutoRotate } from '../camera/drivers/auto-rotate.js';
import { Slide } from '../camera/drivers/slide.js';
import { isOverTerrain, Terrain } from '../camera/drivers/terrain.js';
import { aboveGlobe } from '../camera/globe/above-globe.js';
import { aroundGlobe } from '../camera/globe/spin.js';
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
import { Spatial } from '../camera/spaces/spatial.js';
import { SpatialCamera } from '../camera/spatial-camera.js';
import type { CameraDefinition } from '../camera/stages.js';
import { camera3dOptions } from '../options/camera-3d.js';
import { orbitOptions } from '../options/orbit.js';
import type { Changes, Values } from '../options/table.js';
import { ARROWS_MOVE, ARROWS_TURN, WASD_MOVES } from './bindings.js';
import type { ModeDefinition } from './definition.js';

export type OrbitCameraOptions = Changes<Values<typeof orbitOptions>>;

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
  constraints: (options) => [rangeLimits(options), boxLimits(options), ...aboveGlobe(options)],
  stages(context, steering) {
    const raycaster = new Raycaster(context);
    const isMap = (): boolean => context.options.panPlane !== 'view';
    // Panning over the ground ignores the collider, so that a map slides under what stands on it.
    const ignoresWalls = ({ move }: Intent): boolean => isMap() && !move;
    const slide = new Slide(context, steering, raycaster, ignoresWalls);
    const terrain = new Terrain(context, steering, raycaster);
    // A slide that interrupts a flight inside a wall starts from there, and so proves nothing.
    const isSliding = (): boolean => context.isAnchorSteered && !context.transition;
    return {
      navigation: slide.around(aroundGlobe(terrain.around(orbitNavigation))),
      drivers: [new AutoRotate(context, steering), slide, terrain],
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

/** A camera that circles a target. Its radius, yaw and pitch say where it is. */
export class OrbitCamera extends SpatialCamera<typeof orbitOptions> {
  readonly mode = 'orbit';

  constructor(options: OrbitCameraOptions = {}) {
    super(
      { ...orbitCamera, options: orbitOptions } as CameraDefinition<
        Required<Pose3D>,
        typeof orbitOptions
      >,
      options,
    );
  }
}

export const orbit: ModeDefinition<OrbitCamera> = {
  name: 'orbit',
  Camera: OrbitCamera,
  bindings: {
    defaults: {},
    keys(_options, shift, camera) {
      if (!isOverTerrain(camera)) return shift ? ARROWS_MOVE : ARROWS_TURN;
      return { ...WASD_MOVES, ...(shift ? ARROWS_TURN : ARROWS_MOVE) };
    },
    oneFinger: 'rotate',
    turnStick: true,
    holdsSurface: true,
    label: (camera) => ({
      view: '3D view',
      keys: isOverTerrain(camera)
        ? 'Arrow keys move it, with Shift they turn it; plus and minus zoom.'
        : 'Arrow keys turn it, with Shift they move it; plus and minus zoom.',
    }),
  },
};
