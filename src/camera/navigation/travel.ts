import { vec3 } from 'gl-matrix';
import { createVec3 } from '../../math/vectors.js';
import type { SpatialOptions } from '../spaces/lens.js';
import type { Navigator } from '../stages.js';
import { NO_PIVOT } from './hold-pivot.js';

/** Moves to the right, along the up axis, and along the line of sight. */
export const travel: Navigator = (request, intent, context) => {
  if (!intent.travel) return null;
  const [across, rise, ahead] = intent.travel;
  const { right, back, vertical } = context.viewOf(request);
  const displacement = vec3.scale(createVec3(), right, across);
  vec3.scaleAndAdd(displacement, displacement, back, -ahead);
  displacement[vertical] += rise;
  // Rising while flying up a slope must not add up to more than the speed.
  const scale = vec3.length(intent.travel) / Math.max(vec3.length(displacement), 1e-9);
  vec3.scaleAndAdd(request.anchor, request.anchor, displacement, scale);
  return NO_PIVOT;
};

/** With `eye-height`, moves horizontally and at full speed, whatever the pitch. */
export const walkLevel: Navigator<SpatialOptions> = (request, intent, context) => {
  const displacement = intent.travel ?? intent.move;
  if (!displacement || !context.options.eyeHeight) return null;
  const { right, back } = context.viewOf({ ...request, pitch: 0, roll: 0 });
  vec3.scaleAndAdd(request.anchor, request.anchor, right, displacement[0]);
  vec3.scaleAndAdd(request.anchor, request.anchor, back, -displacement[2]);
  return NO_PIVOT;
};

/** Handles a zoom by moving the camera along the ray through the zoom's pixel. */
export const zoomAlongRay: Navigator = (request, { zoom, about }, context) => {
  if (!zoom) return null;
  const view = context.viewOf(request);
  const [x, y] = about ?? view.screen.centre;
  const { direction } = view.rayAt(x, y);
  vec3.scaleAndAdd(request.anchor, request.anchor, direction, request.radius * Math.log(zoom));
  return { pivot: null, ledByZoom: true };
};
