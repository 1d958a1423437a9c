import { vec3 } from 'gl-matrix';
import { TINY } from '../../math/scalar.js';
import type { Vec2, Vec3 } from '../../math/types.js';
import { centreOf, type Shape } from '../../options/shape.js';
import type { FitArea } from '../spaces/enclose.js';
import type { SpatialOptions } from '../spaces/lens.js';
import { Spatial } from '../spaces/spatial.js';
import type { Context } from '../stages.js';
import type { State } from '../state.js';
import { aim, directionAt, turnByPixels } from './aim.js';

type PanoramaContext = Context<SpatialOptions>;

const directionTo = (point: Readonly<Vec3>, { anchor }: State): Vec3 =>
  vec3.normalize([0, 0, 0], vec3.subtract([0, 0, 0], point, anchor)) as Vec3;

/** A 3D world in which the camera only turns and zooms, to fit, to reveal and to shake. */
export class Panorama extends Spatial {
  constructor() {
    super('position');
  }

  override enclose(
    state: State,
    { points, radius }: Shape,
    area: FitArea,
    _maxZoom: number,
    context: PanoramaContext,
  ): void {
    const { screen } = context;
    const middle = centreOf(points.map((point) => directionTo(point, state)));
    this.write(state, { target: vec3.add([0, 0, 0], state.anchor, middle) as Vec3 }, context);
    const view = context.viewOf({ ...state, zoom: 1 });
    const zooms = points.flatMap((point) => {
      const [across, above, depth] = view.locate(point);
      return [
        [across * view.halfWidth, (view.halfWidth * area.width) / screen.width],
        [above * view.halfHeight, (view.halfHeight * area.height) / screen.height],
      ].map(([aside, room]) => {
        const spread = Math.asin(Math.min(radius / Math.hypot(aside, depth), 1)) || 0;
        const angle = Math.min(Math.atan2(Math.abs(aside), depth) + spread, Math.PI / 2);
        return room / view.distance / Math.tan(angle);
      });
    });
    const hasSize = radius || points.some((point) => !vec3.exactEquals(point, points[0]));
    if (hasSize)
      state.zoom = zooms.reduce((least, zoom) => Math.max(Math.min(least, zoom), TINY), Infinity);
    const pixel = screen.centre.map((part, axis) => part + area.shift[axis]) as Vec2;
    aim(state, directionAt(screen.centre, state, context), pixel, context);
  }

  override bring(state: State, point: Readonly<Vec3>, pixel: Vec2, context: PanoramaContext): void {
    const direction = directionTo(point, state);
    // For a point behind the eye, `aim` would go over the pole.
    if (context.viewOf(state).depthOf(point) <= 0)
      this.write(state, { target: [...point] }, context);
    aim(state, direction, pixel, context);
  }

  /** The eye stays where it is, whatever the scene. */
  override frameScene(): void {}

  shift(state: State, pixels: Vec2, context: PanoramaContext): void {
    turnByPixels(state, pixels, context);
  }
}
