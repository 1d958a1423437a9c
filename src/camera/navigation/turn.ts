import { clamp, cosOf, RADIANS } from '../../math/scalar.js';
import type { SpatialOptions } from '../spaces/lens.js';
import type { Navigator } from '../stages.js';
import { holdPivot } from './hold-pivot.js';

/** Input stops this short of a pole, where a sideways drag would only spin the picture. */
const INPUT_PITCH = 90 - 0.01 / RADIANS;

/** Turns a flat world in its plane. */
export const spin: Navigator = (request, intent, context) => {
  if (!intent.turn) return null;
  request.yaw += intent.turn[0] + (intent.roll ?? 0);
  return holdPivot(request, intent, context);
};

/** Turns about the up axis, and tilts toward its poles. */
export const turntable: Navigator<SpatialOptions> = (request, intent, context, source) => {
  if (!intent.turn) return null;
  const { minPitch, maxPitch, allowUpsideDown } = context.options;
  // Rolled over, the same turn would move the world against the pointer.
  const sign = source === 'user' && cosOf(request.roll) < 0 ? -1 : 1;
  const [yaw, pitch] = intent.turn;
  const stop = source === 'user' && !allowUpsideDown ? INPUT_PITCH : Infinity;
  request.yaw += sign * yaw;
  request.roll += intent.roll ?? 0;
  request.pitch = clamp(
    request.pitch + sign * pitch,
    minPitch ?? Math.min(request.pitch, -stop),
    maxPitch ?? Math.max(request.pitch, stop),
  );
  return holdPivot(request, intent, context);
};
