import { exact, RADIANS } from '../../math/scalar.js';
import type { Numbers, Rect, Vec2 } from '../../math/types.js';
import { type camera2dOptions, pose2dOptions } from '../../options/camera-2d.js';
import { rect } from '../../options/numbers.js';
import type { Table, Values } from '../../options/table.js';
import { Camera } from '../camera.js';
import { confine2D, FIT, type Limits2D } from '../limits/rect.js';
import { type Rounding, snapToPixels } from '../effects/pixel-snap.js';
import { type State, X, Y, YAW, Z, ZOOM } from '../state.js';
import type { View } from '../view.js';

export interface Pose2D {
  position: Vec2;
  zoom: number;
  rotation: number;
}

/** z runs toward the viewer from minus this to this, like z-index. */
const DEPTH = 1000;

/** What the 2D and follow cameras share: x runs right, y down. */
export abstract class PlanarCamera<T extends Table & typeof camera2dOptions> extends Camera<
  Pose2D,
  T
> {
  /** @internal */
  protected rounding: Rounding | null = null;

  /** @internal */
  constructor(table: T) {
    super(table, pose2dOptions, 2, rect);
  }

  /** The upright bounds of what is on screen. */
  get visibleRect(): Rect {
    return this.pipeline.view.bounds([0, 0, 0, 0]);
  }

  /** @internal */
  confine(state: State): void {
    confine2D(state, this.store.values as Limits2D, this.sized ? this.pipeline.view : null);
  }

  /** @internal */
  frame(state: State, view: View): void {
    const { width, height } = this.pipeline.view;
    const { eye, right, up } = view;
    const cos = exact(Math.cos(state[YAW] * RADIANS));
    const sin = exact(Math.sin(state[YAW] * RADIANS));
    eye[X] = state[X];
    eye[Y] = state[Y];
    right[X] = cos;
    right[Y] = up[X] = sin;
    up[Y] = -cos;
    view.back[Z] = 1;
    view.halfWidth = width / (2 * state[ZOOM]);
    view.halfHeight = height / (2 * state[ZOOM]);
    view.distance = 0;
    view.near = -DEPTH;
    view.far = DEPTH;
  }

  /** @internal */
  finish(view: View): void {
    if (!this.store.values.pixelSnap) return;
    const { shown, shake, blend } = this.pipeline;
    const mayLeave = shake?.ignoreLimits || blend?.ignoreLimits;
    snapToPixels(view, shown, mayLeave ? null : this, this.rounding);
  }

  /** @internal */
  read(state: State): Pose2D {
    // Only a request holds FIT, and as a pose argument `fit` means the same.
    const zoom = (state[ZOOM] === FIT ? 'fit' : state[ZOOM]) as number;
    return { position: [state[X], state[Y]], zoom, rotation: state[YAW] };
  }

  /** @internal */
  write(state: State, { position, zoom, rotation }: Partial<Values<typeof pose2dOptions>>): void {
    if (position) state.set(position);
    if (zoom) state[ZOOM] = zoom === 'fit' ? FIT : zoom;
    state[YAW] = rotation ?? state[YAW];
  }

  /** @internal */
  protected enclose(state: State, bounds: Numbers, padding: number): void {
    const { view, motion } = this.pipeline;
    const { right, up } = motion.viewOf(state);
    const zoomAlong = (axis: Numbers, pixels: number): number =>
      Math.max(pixels - 2 * padding, 1) /
      (Math.abs(axis[X]) * bounds[2] + Math.abs(axis[Y]) * bounds[3]);
    const zoom = Math.min(zoomAlong(right, view.width), zoomAlong(up, view.height));
    state[X] = bounds[X] + bounds[2] / 2;
    state[Y] = bounds[Y] + bounds[3] / 2;
    if (zoom < Infinity) state[ZOOM] = zoom;
  }

  /** @internal A flight longer than the view zooms out until most of the way shows. */
  protected override arcOfFlight(from: State): number {
    const { view, motion } = this.pipeline;
    const { goal } = motion;
    const way = Math.max(
      Math.abs(goal[X] - from[X]) / view.width,
      Math.abs(goal[Y] - from[Y]) / view.height,
    );
    return Math.max(0, way - 1 / Math.min(goal[ZOOM], from[ZOOM])) / 2;
  }
}
