import type { SpatialOptions } from '../spaces/lens.js';
import type { Context, Driver, Reins } from '../stages.js';

/** Turns goal and pose alike, so there is nothing to ease. */
export class AutoRotate implements Driver {
  readonly source = 'auto';

  constructor(
    readonly context: Context<SpatialOptions>,
    readonly reins: Reins,
  ) {}

  steer(dt: number): boolean {
    const { context } = this;
    const { autoRotate, minYaw, maxYaw } = context.options;
    if (!autoRotate) return false;
    const { goal, request } = this.reins;
    const stopped = goal.yaw === (autoRotate > 0 ? maxYaw : minYaw);
    if (stopped || context.transition || context.host.isHeld() || context.host.isCalm())
      return false;
    goal.yaw += autoRotate * dt;
    context.confine(goal);
    request.yaw = goal.yaw;
    return true;
  }
}
