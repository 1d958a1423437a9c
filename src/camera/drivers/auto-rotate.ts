import type { Source } from '../host.js';
import type { SpatialOptions } from '../spaces/lens.js';
import type { Context, Driver, Steering } from '../stages.js';

/** Seconds that the rotation takes to reach full speed once `auto-rotate-delay` has passed. */
const RAMP_TIME = 1.5;

/**
 * Converts the first `time` seconds after the delay, with their ramp-up, to seconds at full speed.
 */
function fullSpeedSeconds(time: number): number {
  if (time >= RAMP_TIME) return time - RAMP_TIME / 2;
  // The integral of `easeInOut`.
  const share = Math.max(time, 0) / RAMP_TIME;
  return RAMP_TIME * share ** 3 * (1 - share / 2);
}

/** Drives `auto-rotate`. It turns the goal and the pose together, so damping adds no lag. */
export class AutoRotate implements Driver {
  /** Seconds since input ended. Null when the rotation is neither paused nor ramping up. */
  #sinceInput: number | null = null;
  /** The last seen values of `auto-rotate`, `auto-rotate-delay` and `context.inputs`. */
  #speed = 0;
  #delay = 0;
  #inputs = 0;

  constructor(
    readonly context: Context<SpatialOptions>,
    readonly steering: Steering,
  ) {}

  /** True during a pause, because the delay only counts down while steps are running. */
  get watches(): boolean {
    this.#noticeInput();
    const { options, host } = this.context;
    const waits = this.#sinceInput !== null && options.autoRotateDelay < Infinity;
    return waits && this.#canTurn && !host.prefersReducedMotion() && !host.isHeld();
  }

  /** A change of speed ends any pause at once, even the endless one of a delay of `none`. */
  configure(): void {
    this.#noticeInput();
    const { autoRotate, autoRotateDelay } = this.context.options;
    if (autoRotate !== this.#speed || !autoRotateDelay) this.#sinceInput = null;
    this.#speed = autoRotate;
    this.#delay = autoRotateDelay;
  }

  steer(dt: number): Source | null {
    const { host, request, goal, options } = this.context;
    this.#noticeInput();
    if (!this.#canTurn || host.prefersReducedMotion()) return null;
    if (host.isHeld()) {
      this.#pause();
      return null;
    }
    const seconds = this.#advanceDelay(dt);
    if (seconds === null) return null;
    const before = request.yaw;
    this.steering.turnGoal(goal.yaw + options.autoRotate * seconds);
    // In look mode the limits stop the turn before the yaw reaches them.
    return seconds && request.yaw === before ? null : 'auto';
  }

  #noticeInput(): void {
    if (this.#inputs !== this.context.inputs) this.#pause();
    this.#inputs = this.context.inputs;
  }

  #pause(): void {
    if (this.#delay) this.#sinceInput = 0;
  }

  get #canTurn(): boolean {
    const { autoRotate, minYaw, maxYaw } = this.context.options;
    return autoRotate !== 0 && this.context.goal.yaw !== (autoRotate > 0 ? maxYaw : minYaw);
  }

  /**
   * Advances the delay by `dt`. Returns the seconds at full speed to turn by, or null while paused.
   */
  #advanceDelay(dt: number): number | null {
    const { transition, options } = this.context;
    const delay = options.autoRotateDelay;
    if (transition) {
      // Stop the timer at the end of the delay, so that the rotation ramps up after a flight too.
      if (delay && delay < Infinity) {
        this.#sinceInput = Math.min((this.#sinceInput ?? delay) + dt, delay);
      }
      return null;
    }
    if (this.#sinceInput === null) return dt;
    const time = (this.#sinceInput += dt) - delay;
    if (time >= RAMP_TIME) this.#sinceInput = null;
    return time > 0 ? fullSpeedSeconds(time) - fullSpeedSeconds(time - dt) : null;
  }
}
