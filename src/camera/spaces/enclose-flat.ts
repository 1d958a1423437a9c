import { vec2, vec3 } from 'gl-matrix';
import { uprightInside } from '../../math/rectangles.js';
import type { Vec2, Vec3 } from '../../math/types.js';
import { X, Y } from '../../math/vectors.js';
import { centreOf, extentOf, type Shape } from '../../options/shape.js';
import type { Context } from '../stages.js';
import { cloneState, type State } from '../state.js';
import { centreInArea, type FitArea } from './enclose.js';
import { fills, scalesOf, setScales } from './scales.js';

/**
 * Gives both axes the one zoom at which the shape fits, and moves the anchor to its middle. Returns
 * whether the shape has a size to zoom to.
 */
function fitEvenly(
  state: State,
  shape: Shape,
  area: FitArea,
  most: number,
  context: Context,
): boolean {
  const { right, up, stretch } = context.viewOf(state);
  const axes = [right, up].map(([x, y]): Vec3 => [x, y * stretch, 0]);
  const turned = shape.points.map((point): Vec3 => [
    vec3.dot(point, axes[X]),
    vec3.dot(point, axes[Y]),
    0,
  ]);
  const [low, high] = extentOf(turned);
  const sideOf = (axis: number): number =>
    high[axis] - low[axis] + 2 * shape.radius * vec3.length(axes[axis]);
  const zoom = Math.min(area.width / sideOf(X), area.height / sideOf(Y), most);
  if (zoom < Infinity) state.zoom = zoom;
  const [across, above] = centreOf(turned);
  state.anchor[X] = right[X] * across + up[X] * above;
  state.anchor[Y] = (right[Y] * across + up[Y] * above) / stretch;
  return zoom < Infinity;
}

/** Like `fitEvenly`, with a scale for each axis. One along which the shape has no size keeps its own. */
function fitEachAxis(state: State, shape: Shape, area: FitArea, most: number): boolean {
  const [low, high] = extentOf(shape.points);
  const { width, height } = uprightInside(area, state.yaw);
  const scales = scalesOf(state).map((scale, axis) => {
    const side = high[axis] - low[axis] + 2 * shape.radius;
    return side ? Math.min([width, height][axis] / side, most) : scale;
  });
  setScales(state, scales as Vec2);
  const [x, y] = centreOf(shape.points);
  vec3.set(state.anchor, x, y, 0);
  return shape.radius > 0 || !vec2.exactEquals(low, high);
}

/** Moves and zooms a 2D state so that a shape fits in an area of the screen. */
export function encloseFlat(
  state: State,
  shape: Shape,
  { width, height, shift }: FitArea,
  maxZoom: number,
  context: Context,
): void {
  const area = { width: Math.max(width, 1), height: Math.max(height, 1), shift };
  const now = cloneState(context.limited(state));
  const fit = fills(context.options) ? fitEachAxis : fitEvenly;
  // Without a new scale, the request keeps its own, which may be a named zoom.
  if (fit(now, shape, area, maxZoom, context)) {
    state.zoom = now.zoom;
    state.stretch = now.stretch;
  }
  vec3.copy(state.anchor, now.anchor);
  centreInArea(state.anchor, area, context.viewOf(context.limited(now)));
}
