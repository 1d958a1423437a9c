import { vec2, vec3 } from 'gl-matrix';
import { nearestTurn } from '../../math/scalar.js';
import type { Vec2, Vec3 } from '../../math/types.js';
import { X, Y } from '../../math/vectors.js';
import { type planarOptions, pose2dOptions } from '../../options/camera-2d.js';
import { rect } from '../../options/numbers.js';
import { centreOf, extentOf } from '../../options/shape.js';
import type { Values } from '../../options/table.js';
import type { Space } from '../stages.js';
import { cloneState } from '../state.js';
import { centreInArea } from './enclose.js';
import { decodeZoom, encodeZoom } from './named-zoom.js';
import { PlanarView } from './planar-view.js';

export interface Pose2D {
  position: Vec2;
  zoom: number;
  rotation: number;
}

export type PlanarOptions = Values<typeof planarOptions>;

/** A flat world. The anchor is the centre of the view, and yaw is its rotation. */
export const planar: Space<Pose2D, PlanarOptions> = {
  poseOptions: pose2dOptions,
  axes: 2,
  bounds: rect,
  arcs: true,

  createView: (screen) => new PlanarView(screen),

  frame({ anchor, yaw, zoom }, view: PlanarView, { options }) {
    view.aim(anchor[X], anchor[Y], yaw, zoom);
    view.snapsToPixels = options.pixelSnap;
  },

  read({ anchor, yaw, zoom }) {
    // Only a request can hold a named zoom, which `write` takes back.
    const requested = decodeZoom(zoom) as number;
    return { position: [anchor[X], anchor[Y]], zoom: requested, rotation: yaw };
  },

  write(state, { position, zoom, rotation }: Partial<Values<typeof pose2dOptions>>) {
    if (position) vec2.copy(state.anchor, position);
    if (zoom) state.zoom = encodeZoom(zoom);
    state.yaw = rotation ?? state.yaw;
  },

  enclose(state, { points, radius }, area, maxZoom, context) {
    const now = cloneState(context.limited(state));
    const { right, up } = context.viewOf(now);
    const turned = points.map((point): Vec3 => [vec3.dot(point, right), vec3.dot(point, up), 0]);
    const [low, high] = extentOf(turned);
    const zoom = Math.min(
      Math.max(area.width, 1) / (high[X] - low[X] + 2 * radius),
      Math.max(area.height, 1) / (high[Y] - low[Y] + 2 * radius),
      maxZoom,
    );
    if (zoom < Infinity) state.zoom = now.zoom = zoom;
    const [across, above] = centreOf(turned);
    vec2.scaleAndAdd(state.anchor, vec2.scale(state.anchor, right, across), up, above);
    centreInArea(state.anchor, area, context.viewOf(context.limited(now)));
  },

  bring(state, point, [x, y], context) {
    const view = context.viewOf(state);
    view.slide(
      vec3.set(state.anchor, point[X], point[Y], 0) as Vec3,
      -view.across(x),
      -view.above(y),
    );
  },

  nearestAngle: (_angle, degrees, near) => nearestTurn(degrees, near),

  pullBack(state, factor) {
    state.zoom /= factor;
  },
};
