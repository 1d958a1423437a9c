// Treats a 2D view as a scrolling box, which moves by pixels within a range.
import { vec3 } from 'gl-matrix';
import { HUGE } from '../math/scalar.js';
import type { Numbers, Vec2 } from '../math/types.js';
import { createVec3, X, Y } from '../math/vectors.js';
import { panInView } from './navigation/pan.js';
import { decodeZoom } from './spaces/named-zoom.js';
import type { PlanarOptions } from './spaces/planar.js';
import type { Context } from './stages.js';
import { cloneState, type ReadonlyState, type State } from './state.js';

function scrolled(from: ReadonlyState, [dx, dy]: Readonly<Vec2>, context: Context): State {
  const state = cloneState(from);
  panInView(state, { pan: [-dx, -dy] }, context, 'user');
  return state;
}

/** Returns the request that scrolls a layer, which moves by `shares` of the camera's movement. */
export function requestToScroll(
  pixels: Vec2,
  context: Context,
  from = context.eased,
  shares: Numbers = [1, 1],
): State {
  const request = scrolled(from, pixels, context);
  for (const axis of [X, Y]) {
    const move = request.anchor[axis] - from.anchor[axis];
    request.anchor[axis] = from.anchor[axis] + (shares[axis] && move / shares[axis]);
  }
  // The request may hold a named zoom.
  if (from.zoom === context.goal.zoom) request.zoom = context.request.zoom;
  return request;
}

/**
 * For a document at `fit-width` that has been scrolled to its top, returns a request that keeps it
 * there at any size. Otherwise returns null, and a resize keeps the centre.
 */
export function requestHeldToTop(context: Context): State | null {
  const { request, goal } = context;
  const { limits } = context.options as Partial<PlanarOptions>;
  if (decodeZoom(request.zoom) !== 'fit-width' || !limits || goal.yaw) return null;
  const isAtTop = !canScroll([0, -1], context) && canScroll([0, 1], context);
  if (!isAtTop || request.anchor[Y] !== goal.anchor[Y]) return null;
  return cloneState({ ...request, anchor: [request.anchor[X], limits[Y], 0] });
}

/** Whether the limits let the goal scroll any further in the main direction of `delta`. */
export function canScroll([dx, dy]: Readonly<Vec2>, context: Context): boolean {
  const { goal } = context;
  const step: Vec2 = Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
  const moved = vec3.subtract(
    createVec3(),
    context.limited(scrolled(goal, step, context)).anchor,
    goal.anchor,
  );
  return vec3.length(moved) * goal.zoom > 0.01;
}

/** How far a view can scroll along one axis of the screen, in the camera's pixels. */
export interface ScrollRange {
  /** The distance from the start of the range, and the range's length. */
  offset: number;
  length: number;
  /** The size of the view. */
  view: number;
}

/** Returns the ranges of a 2D state, across the screen and down it. */
export function scrollRangesOf(state: ReadonlyState, context: Context): ScrollRange[] {
  const { anchor, zoom } = state;
  const corners = [-HUGE, HUGE].flatMap((x) =>
    [-HUGE, HUGE].map((y) => [...context.limited({ ...state, anchor: [x, y, 0] }, 'shown').anchor]),
  );
  const { right, up } = context.viewOf(state);
  const { width, height } = context.view.screen.free;
  return [right, [-up[0], -up[1]]].map(([alongX, alongY], axis) => {
    const places = corners.map(
      ([x, y]) => ((x - anchor[0]) * alongX + (y - anchor[1]) * alongY) * zoom,
    );
    const start = Math.min(...places);
    return { offset: -start, length: Math.max(...places) - start, view: axis ? height : width };
  });
}
