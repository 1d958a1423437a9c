// The pipeline holds the pose between steps, as goal and remainder; the chasers, during one.
import { vec3 } from 'gl-matrix';
import { RADIANS } from '../../../math/scalar.js';
import { X, Y } from '../../../math/vectors.js';
import type { Steering } from '../../stages.js';
import { REST_PIXELS } from '../../transitions/damping.js';
import type { Composition } from './composition.js';

/** Takes up the pose as the rest of the camera has left it, and says whether that moved it. */
export function loadPose(composition: Composition, steering: Steering, hidden: boolean): boolean {
  const { goal } = composition.context;
  const { residual, steered } = steering;
  const { axes, inverseZoom } = composition;
  if (!steered.zoom) inverseZoom.rest();
  if (!steered.zoom || !hidden) inverseZoom.load(1 / goal.zoom, residual.zoom);
  if (hidden) return false;
  let distance = 0;
  for (const axis of axes) {
    const { shown } = axis;
    axis.load(goal.anchor[axis.index], residual.anchor[axis.index]);
    distance += Math.abs(axis.shown - shown);
  }
  return distance * goal.zoom >= REST_PIXELS;
}

/** Hands the goal and the pose back, and says whether either is still moving. */
export function storePose(composition: Composition, steering: Steering): boolean {
  const { residual, steered } = steering;
  const { goal, screen } = composition.context;
  const { width } = screen;
  const { inverseZoom, axes, zoom } = composition;
  const [x, y] = axes;
  // The pipeline only snaps once everything is still, and a subject may never be. Nor is the
  // goal, for as long as the last trace of a zoom changes the lengths that are percentages.
  if (steered.zoom && inverseZoom.wayLeft * (width / 2) * zoom < REST_PIXELS) {
    inverseZoom.rest();
    steered.zoom = false;
    residual.zoom = 0;
    composition.measureBounds();
    composition.confiner.locate(composition.path.now);
    composition.lay();
    for (const axis of axes) axis.aim();
  }
  if (steered.zoom) residual.zoom = inverseZoom.shown - inverseZoom.goal;
  else if (Math.abs(residual.zoom) * zoom * width < REST_PIXELS) residual.zoom = 0;
  if (Math.abs(residual.yaw) * RADIANS * width < REST_PIXELS) residual.yaw = 0;

  const goalMoved = goal.anchor[X] !== x.goal || goal.anchor[Y] !== y.goal || goal.zoom !== zoom;
  const moving = goalMoved || steered.zoom || (x.wayLeft + y.wayLeft) * zoom >= REST_PIXELS;
  if (!moving) for (const axis of axes) axis.rest();
  steering.moveGoal([x.goal, y.goal, 0], zoom);
  vec3.set(residual.anchor, x.shown - goal.anchor[X], y.shown - goal.anchor[Y], 0);
  return moving;
}
