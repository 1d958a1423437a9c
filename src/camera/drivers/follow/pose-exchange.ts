// Between steps the pipeline stores the pose, as goal plus residual. During a step of following,
// the composition's `DampedValue`s store it. These functions copy it back and forth.
import { vec3 } from 'gl-matrix';
import { RADIANS } from '../../../math/scalar.js';
import { X, Y } from '../../../math/vectors.js';
import type { Steering } from '../../stages.js';
import { REST_PIXELS } from '../../transitions/damping.js';
import type { Composition } from './composition.js';

/** Copies the pipeline's pose into the damped values. Returns whether that moved their position. */
export function loadPose(
  composition: Composition,
  steering: Steering,
  isPoseStale: boolean,
): boolean {
  const { goal } = composition.context;
  const { residual, steered } = steering;
  const { axes, inverseZoom } = composition;
  if (!steered.zoom) inverseZoom.rest();
  if (!steered.zoom || !isPoseStale) inverseZoom.load(1 / goal.zoom, residual.zoom);
  if (isPoseStale) return false;
  let distance = 0;
  for (const axis of axes) {
    const { shown } = axis;
    axis.load(goal.anchor[axis.index], residual.anchor[axis.index]);
    distance += Math.abs(axis.shown - shown);
  }
  return distance * goal.zoom >= REST_PIXELS;
}

/** Copies the goal and the pose back to the pipeline. Returns whether either is still moving. */
export function storePose(composition: Composition, steering: Steering): boolean {
  const { residual, steered } = steering;
  const { goal, request, screen } = composition.context;
  const { width } = screen;
  const { inverseZoom, axes, zoom } = composition;
  const [x, y] = axes;
  // Snap the zoom here. The pipeline only snaps once everything is still, and a subject may never
  // be still. The goal can't settle either while a tiny residual zoom keeps changing the lengths
  // that are given as percentages.
  if (steered.zoom && inverseZoom.distanceLeft * (width / 2) * zoom < REST_PIXELS) {
    inverseZoom.rest();
    steered.zoom = false;
    residual.zoom = 0;
    composition.measureBounds();
    composition.confiner.locate(composition.path.now);
    composition.configureAxes();
    for (const axis of axes) axis.aim();
  }
  if (steered.zoom) residual.zoom = inverseZoom.shown - inverseZoom.goal;
  else if (Math.abs(residual.zoom) * zoom * width < REST_PIXELS) residual.zoom = 0;
  if (Math.abs(residual.yaw) * RADIANS * width < REST_PIXELS) residual.yaw = 0;

  const { [X]: lastX, [Y]: lastY } = goal.anchor;
  const lastZoom = goal.zoom;
  steering.moveGoal([x.goal, y.goal, 0], zoom);
  for (const axis of axes) {
    const { index } = axis;
    if (goal.anchor[index] === request.anchor[index]) continue;
    const from = (index === X ? lastX : lastY) + residual.anchor[index];
    axis.overrule(goal.anchor[index], from, composition.path.duration);
  }

  const goalMoved = lastX !== x.goal || lastY !== y.goal || lastZoom !== goal.zoom;
  const moving =
    goalMoved || steered.zoom || (x.distanceLeft + y.distanceLeft) * zoom >= REST_PIXELS;
  if (!moving) for (const axis of axes) axis.rest();
  vec3.set(residual.anchor, x.shown - goal.anchor[X], y.shown - goal.anchor[Y], 0);
  // A look-ahead that is still fading may yet move the goal again.
  return moving || (composition.context.isSteering && axes.some(({ look }) => look.isFading));
}
