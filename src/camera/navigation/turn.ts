import { clamp, RADIANS } from '../../math/scalar.js';
import type { SpatialOptions } from '../spaces/lens.js';
import type { Navigator } from '../stages.js';
import { holdPivot } from './hold-pivot.js';

/**
 * The largest pitch that input reaches. At the pole, a sideways drag would only spin the picture.
 */
const INPUT_PITCH = 90 - 0.01 / RADIANS;

/** Rotates a 2D camera in its plane. */
export const spin: Navigator = (request, intent, context) => {
  if (!intent.turn) return null;
  request.yaw += intent.turn[0] + (intent.roll ?? 0);
  return holdPivot(request, intent, context);
};

/** Turns about the up axis, and tilts toward its poles. */
export const turntable: Navigator<SpatialOptions> = (request, intent, context, source) => {
  if (!intent.turn) return null;
  const { minPitch, maxPitch, allowUpsideDown } = context.options;
  const [yaw, pitch] = intent.turn;
  const stop = source === 'user' && !allowUpsideDown ? INPUT_PITCH : Infinity;
  request.yaw += yaw;
  request.roll += intent.roll ?? 0;
  request.pitch = clamp(
    request.pitch + pitch,
    minPitch ?? Math.min(request.pitch, -stop),
    maxPitch ?? Math.max(request.pitch, stop),
  );
  return holdPivot(request, intent, context);
};
