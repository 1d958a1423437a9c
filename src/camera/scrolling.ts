// Treats a 2D view as a scrolling box, which moves by pixels within a range.
import { vec3 } from 'gl-matrix';
import { HUGE } from '../math/scalar.js';
import type { Numbers, Vec2, Vec3 } from '../math/types.js';
import { createVec3, X, Y } from '../math/vectors.js';
import { panInView } from './navigation/pan.js';
import { decodeZoom } from './spaces/named-zoom.js';
import type { PlanarOptions } from './spaces/planar.js';
import { includes, panAxesOf } from './spaces/scales.js';
import type { Context } from './stages.js';
import { cloneState, type ReadonlyState, sameScale, type State } from './state.js';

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
  if (sameScale(from, context.goal)) request.zoom = context.request.zoom;
  return request;
}

/**
 * For a document at `fit-width` that has been scrolled to its top, returns a request that keeps it
 * there at any size. Otherwise returns null, and a resize keeps the centre.
 */
export function requestHeldToTop(context: Context): State | null {
  const { request, goal } = context;
  const { limits, yUp } = context.options as Partial<PlanarOptions>;
  if (decodeZoom(request.zoom) !== 'fit-width' || !limits || goal.yaw) return null;
  const isAtTop = !canScroll([0, -1], context) && canScroll([0, 1], context);
  if (!isAtTop || request.anchor[Y] !== goal.anchor[Y]) return null;
  return cloneState({
    ...request,
    anchor: [request.anchor[X], limits[Y] + (yUp ? limits[3] : 0), 0],
  });
}

/** Drops the part of a move in the world that `pan-axes` rules out. */
function alongPanAxes(move: Vec3, { options }: Context): Vec3 {
  for (const axis of [X, Y]) if (!includes(panAxesOf(options), axis)) move[axis] = 0;
  return move;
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
  return context.viewOf(goal).pixelLengthOf(alongPanAxes(moved as Vec3, context)) > 0.01;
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
  const moves = [-HUGE, HUGE].flatMap((x) =>
    [-HUGE, HUGE].map((y) => {
      const corner = context.limited({ ...state, anchor: [x, y, 0] }, 'shown').anchor;
      return alongPanAxes(vec3.subtract(createVec3(), corner, state.anchor) as Vec3, context);
    }),
  );
  const view = context.viewOf(state);
  const { width, height } = view.screen.free;
  return [width, height].map((side, axis) => {
    const places = moves.map((move) => view.pixelsOf(move)[axis]);
    const start = Math.min(...places);
    return { offset: -start, length: Math.max(...places) - start, view: side };
  });
}
