import { vec2, vec3 } from 'gl-matrix';
import type { Pose2D } from '../../math/poses.js';
import { nearestTurn } from '../../math/scalar.js';
import type { Vec3 } from '../../math/types.js';
import { X, Y } from '../../math/vectors.js';
import {
  type camera2dOptions,
  type planarOptions,
  pose2dOptions,
} from '../../options/camera-2d.js';
import { rect } from '../../options/numbers.js';
import type { Values } from '../../options/table.js';
import type { Space } from '../stages.js';
import { encloseFlat } from './enclose-flat.js';
import { decodeZoom, encodeZoom } from './named-zoom.js';
import { PlanarView } from './planar-view.js';
import { fills, scalesOf, setScales, worldAxisAlong, zoomAlong, zoomAxesOf } from './scales.js';

export type PlanarOptions = Omit<Values<typeof planarOptions>, 'limitsFit'> &
  Pick<Values<typeof camera2dOptions>, 'limitsFit'>;

/** A flat world. The anchor is the centre of the view, and yaw is its rotation. */
export const planar: Space<Required<Pose2D>, PlanarOptions> = {
  poseOptions: pose2dOptions,
  axes: 2,
  bounds: rect,
  arcs: true,

  createView: (screen) => new PlanarView(screen),

  frame({ anchor, yaw, zoom, stretch }, view: PlanarView, { options }) {
    view.stretch = stretch;
    view.isYUp = options.yUp;
    view.aim(anchor[X], anchor[Y], yaw, zoom);
    view.snapsToPixels = options.pixelSnap;
  },

  read({ anchor, yaw, zoom, stretch }) {
    // Only a request can hold a named zoom, which `write` takes back.
    const requested = decodeZoom(zoom) as number;
    return { position: [anchor[X], anchor[Y]], zoom: requested, rotation: yaw, stretch };
  },

  write(state, pose: Partial<Values<typeof pose2dOptions>>, context) {
    const { position, zoom, rotation, stretch } = pose;
    if (!zoom !== !stretch && context.started && fills(context.options)) {
      // The limits may have chosen the part that is left out, and it has to stay as it shows.
      const { zoom, stretch } = context.limited(state);
      Object.assign(state, { zoom, stretch });
    }
    if (position) vec2.copy(state.anchor, position);
    state.stretch = stretch ?? state.stretch;
    if (zoom) state.zoom = encodeZoom(zoom);
    state.yaw = rotation ?? state.yaw;
  },

  enclose: encloseFlat,

  bring(state, point, [x, y], context) {
    const view = context.viewOf(state);
    view.slide(
      vec3.set(state.anchor, point[X], point[Y], 0) as Vec3,
      -view.across(x),
      -view.above(y),
    );
  },

  nearestAngle: (_angle, degrees, near) => nearestTurn(degrees, near),

  pullBack(state, factor, { options }) {
    zoomAlong(state, 1 / factor, zoomAxesOf(options));
  },

  widen(state, factors, { options }) {
    const scales = scalesOf(state);
    for (const axis of [X, Y]) {
      const screenAxis = fills(options) ? worldAxisAlong(axis, state.yaw) : null;
      scales[axis] /= screenAxis === null ? Math.max(...factors) : factors[screenAxis];
    }
    if (fills(options)) setScales(state, scales);
    else state.zoom = scales[X];
  },
};
