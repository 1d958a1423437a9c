import { turnBy } from '../../math/orientation.js';
import type { SpatialOptions } from '../spaces/lens.js';
import type { Context, Navigator } from '../stages.js';
import { holdPivot } from './hold-pivot.js';

const ANGLE_LIMITS = ['minYaw', 'maxYaw', 'minPitch', 'maxPitch'] as const;

/** With `rotate-style="trackball"`, turns about the screen's own axes. */
export const trackball: Navigator<SpatialOptions> = (request, intent, context) => {
  const { turn, roll = 0 } = intent;
  if (!(turn || roll) || context.options.rotateStyle !== 'trackball') return null;
  const [yaw, pitch] = turn ?? [0, 0];
  turnBy(request, request, { yaw, pitch, roll: 0 });
  request.roll += roll;
  return holdPivot(request, intent, context);
};

export function angleLimitsHint(
  changes: Record<string, unknown>,
  { options }: Context<SpatialOptions>,
): string | null {
  const isNew = ['rotateStyle', ...ANGLE_LIMITS].some((name) => name in changes);
  const isLimited = ANGLE_LIMITS.some((name) => Number.isFinite(options[name]));
  if (!isNew || !isLimited || options.rotateStyle !== 'trackball') return null;
  return 'min-yaw, max-yaw, min-pitch and max-pitch have no effect with rotate-style="trackball".';
}
