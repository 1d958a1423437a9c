import { Bounce } from '../camera/effects/bounce.js';
import { PixelSnap } from '../camera/effects/pixel-snap.js';
import { rectLimits } from '../camera/limits/rect.js';
import { firstOf } from '../camera/navigation/first-of.js';
import { keepFit } from '../camera/navigation/keep-fit.js';
import { moveInView } from '../camera/navigation/move.js';
import { panInView } from '../camera/navigation/pan.js';
import { alongPanAxes } from '../camera/navigation/pan-axes.js';
import { spin } from '../camera/navigation/turn.js';
import { magnify } from '../camera/navigation/zoom.js';
import { PlanarCamera } from '../camera/planar-camera.js';
import { planar } from '../camera/spaces/planar.js';
import type { CameraDefinition } from '../camera/stages.js';
import type { Pose2D } from '../math/poses.js';
import { camera2dOptions } from '../options/camera-2d.js';
import type { Changes, Values } from '../options/table.js';
import { ARROWS_MOVE, type KeyMap, WASD_MOVES } from './bindings.js';
import type { ModeDefinition } from './definition.js';

export type Camera2DOptions = Changes<Values<typeof camera2dOptions>>;

export const planarNavigation = keepFit(firstOf(panInView, spin, magnify, moveInView));

const definition: CameraDefinition<Required<Pose2D>, typeof camera2dOptions> = {
  name: '2d',
  options: camera2dOptions,
  space: planar,
  turnSmoothing: 'rotateSmoothing',

  constraints: (options) => [rectLimits(options)],
  stages(context, steering) {
    const bounce = new Bounce(context, steering);
    return {
      navigation: bounce.around(alongPanAxes(planarNavigation)),
      effects: [new PixelSnap(context)],
      collisions: [bounce],
    };
  },
};

/** A camera that pans, zooms and rotates over a flat world. */
export class Camera2D extends PlanarCamera<typeof camera2dOptions> {
  readonly mode = '2d';

  constructor(options: Camera2DOptions = {}) {
    super(definition, options);
  }
}

const TURNS: KeyMap = { KeyE: ['turnRight', 1], KeyQ: ['turnRight', -1] };

export const mode2d: ModeDefinition<Camera2D> = {
  name: '2d',
  Camera: Camera2D,
  bindings: {
    defaults: {
      rotateDrag: 'none',
      panDrag: 'left, middle',
      zoomDrag: 'none',
      zoomTo: 'cursor',
      inertia: 0.5,
    },
    keys: ({ rotateDrag }) => ({
      ...WASD_MOVES,
      ...ARROWS_MOVE,
      ...(rotateDrag !== 'none' && TURNS),
    }),
    oneFinger: 'pan',
    turnsInPlane: true,
    scrolls: true,
    zoomsToBox: true,
    label: () => ({ view: '2D view', keys: 'Arrow keys move it; plus and minus zoom.' }),
  },
};
