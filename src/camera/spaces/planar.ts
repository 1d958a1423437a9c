import { vec2 } from 'gl-matrix';
import { scaleToFit } from '../../math/rectangles.js';
import { nearestTurn } from '../../math/scalar.js';
import type { Vec2 } from '../../math/types.js';
import { X, Y } from '../../math/vectors.js';
import { type camera2dOptions, pose2dOptions } from '../../options/camera-2d.js';
import { rect } from '../../options/numbers.js';
import type { Values } from '../../options/table.js';
import type { Space } from '../stages.js';
import { PlanarView } from './planar-view.js';

export interface Pose2D {
  position: Vec2;
  zoom: number;
  rotation: number;
}

export type PlanarOptions = Values<typeof camera2dOptions>;

/** The requested zoom that stands for `fit`. */
export const FIT = 0;

/** A flat world. The anchor is the centre of the view, and yaw is its rotation. */
export const planar: Space<Pose2D, PlanarOptions> = {
  poseOptions: pose2dOptions,
  axes: 2,
  bounds: rect,

  createView: (screen) => new PlanarView(screen),

  frame({ anchor, yaw, zoom }, view: PlanarView, { options }) {
    view.aim(anchor[X], anchor[Y], yaw, zoom);
    view.snapsToPixels = options.pixelSnap;
  },

  read({ anchor, yaw, zoom }) {
    // Only a request holds FIT, and as a pose argument `fit` means the same.
    const asked = (zoom === FIT ? 'fit' : zoom) as number;
    return { position: [anchor[X], anchor[Y]], zoom: asked, rotation: yaw };
  },

  write(state, { position, zoom, rotation }: Partial<Values<typeof pose2dOptions>>) {
    if (position) vec2.copy(state.anchor, position);
    if (zoom) state.zoom = zoom === 'fit' ? FIT : zoom;
    state.yaw = rotation ?? state.yaw;
  },

  enclose(state, bounds, padding, { screen }) {
    const [x, y, width, height] = Array.from(bounds);
    const room = {
      width: Math.max(screen.free.width - 2 * padding, 1),
      height: Math.max(screen.free.height - 2 * padding, 1),
    };
    const zoom = scaleToFit({ width, height }, state.yaw, room);
    vec2.set(state.anchor, x + width / 2, y + height / 2);
    if (zoom < Infinity) state.zoom = zoom;
  },

  nearestAngle: (_angle, degrees, near) => nearestTurn(degrees, near),

  /** A flight longer than the view zooms out until most of the way shows. */
  arc(from, { goal, screen }) {
    const way = Math.max(
      Math.abs(goal.anchor[X] - from.anchor[X]) / screen.free.width,
      Math.abs(goal.anchor[Y] - from.anchor[Y]) / screen.free.height,
    );
    return Math.max(0, way - 1 / Math.min(goal.zoom, from.zoom)) / 2;
  },
};
