// The pipeline holds the pose between steps, as goal and remainder; the chasers, during one.
import { vec3 } from 'gl-matrix';
import { RADIANS } from '../../../math/scalar.js';
import { X, Y } from '../../../math/vectors.js';
import type { Reins } from '../../stages.js';
import { REST_PIXELS } from '../../transitions/ease.js';
import type { Framing } from './framing.js';

/** Takes up the pose as the rest of the camera has left it, and says whether that moved it. */
export function loadPose(framing: Framing, reins: Reins, hidden: boolean): boolean {
  const { goal, remainder, steered } = reins;
  const { axes, span } = framing;
  if (!steered.zoom) span.rest();
  if (!steered.zoom || !hidden) span.load(1 / goal.zoom, remainder.zoom);
  if (hidden) return false;
  let distance = 0;
  for (const axis of axes) {
    const { shown } = axis;
    axis.load(goal.anchor[axis.index], remainder.anchor[axis.index]);
    distance += Math.abs(axis.shown - shown);
  }
  return distance * goal.zoom >= REST_PIXELS;
}

/** Hands the goal and the pose back, and says whether either is still moving. */
export function storePose(framing: Framing, reins: Reins): boolean {
  const { goal, request, remainder, steered } = reins;
  const { width } = framing.context.screen;
  const { span, axes, zoom } = framing;
  const [x, y] = axes;
  // The pipeline only snaps once everything is still, and a subject may never be. Nor is the
  // goal, for as long as the last trace of a zoom changes the lengths that are percentages.
  if (steered.zoom && span.wayLeft * (width / 2) * zoom < REST_PIXELS) {
    span.rest();
    steered.zoom = false;
    remainder.zoom = 0;
    framing.measureRoom();
    framing.room.locate(framing.path.now);
    framing.lay();
    for (const axis of axes) axis.aim();
  }
  if (steered.zoom) remainder.zoom = span.shown - span.goal;
  else if (Math.abs(remainder.zoom) * zoom * width < REST_PIXELS) remainder.zoom = 0;
  if (Math.abs(remainder.yaw) * RADIANS * width < REST_PIXELS) remainder.yaw = 0;

  const goalMoved = goal.anchor[X] !== x.goal || goal.anchor[Y] !== y.goal || goal.zoom !== zoom;
  const moving = goalMoved || steered.zoom || (x.wayLeft + y.wayLeft) * zoom >= REST_PIXELS;
  if (!moving) for (const axis of axes) axis.rest();
  goal.zoom = zoom;
  vec3.copy(request.anchor, vec3.set(goal.anchor, x.goal, y.goal, 0));
  vec3.set(remainder.anchor, x.shown - x.goal, y.shown - y.goal, 0);
  return moving;
}
