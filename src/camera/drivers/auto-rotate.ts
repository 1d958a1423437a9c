import type { SpatialOptions } from '../spaces/lens.js';
import type { Context, Driver, Steering } from '../stages.js';

/** Seconds in which it gathers speed after a delay. */
const RUN_UP = 1.5;

/** The seconds at full speed that the first `time` seconds after a delay amount to. */
function gathered(time: number): number {
  if (time >= RUN_UP) return time - RUN_UP / 2;
  // The integral of `easeInOut`.
  const share = Math.max(time, 0) / RUN_UP;
  return RUN_UP * share ** 3 * (1 - share / 2);
}

/** Turns goal and pose alike, so there is nothing to ease. */
export class AutoRotate implements Driver {
  readonly source = 'auto';

  /** Seconds since input ended, or null while there is no pause to get over. */
  #sinceInput: number | null = null;
  #speed = 0;

  constructor(
    readonly context: Context<SpatialOptions>,
    readonly steering: Steering,
  ) {}

  /** The delay is counted in steps. */
  get watches(): boolean {
    const { options, host } = this.context;
    const waits = this.#sinceInput !== null && options.autoRotateDelay < Infinity;
    return waits && this.#hasRoom && !host.prefersReducedMotion() && !host.isHeld();
  }

  noteInput(): void {
    if (this.context.options.autoRotateDelay) this.#sinceInput = 0;
  }

  /** A new speed sets off at once, also after a delay of `none`. */
  configure(): void {
    const { autoRotate, autoRotateDelay } = this.context.options;
    if (autoRotate !== this.#speed || !autoRotateDelay) this.#sinceInput = null;
    this.#speed = autoRotate;
  }

  steer(dt: number): boolean {
    const { context } = this;
    if (!this.#hasRoom || context.host.prefersReducedMotion()) return false;
    if (context.host.isHeld()) {
      this.noteInput();
      return false;
    }
    const seconds = this.#spend(dt);
    if (seconds === null) return false;
    const { goal, request } = this.steering;
    goal.yaw += context.options.autoRotate * seconds;
    context.confine(goal);
    request.yaw = goal.yaw;
    return true;
  }

  get #hasRoom(): boolean {
    const { autoRotate, minYaw, maxYaw } = this.context.options;
    return autoRotate !== 0 && this.context.goal.yaw !== (autoRotate > 0 ? maxYaw : minYaw);
  }

  /** Lets `dt` pass, and gives the seconds at full speed that it holds, or null in a pause. */
  #spend(dt: number): number | null {
    const { transition, options } = this.context;
    const delay = options.autoRotateDelay;
    if (transition) {
      // It gathers speed after a flight too.
      if (delay && delay < Infinity) {
        this.#sinceInput = Math.min((this.#sinceInput ?? delay) + dt, delay);
      }
      return null;
    }
    if (this.#sinceInput === null) return dt;
    const time = (this.#sinceInput += dt) - delay;
    if (time >= RUN_UP) this.#sinceInput = null;
    return time > 0 ? gathered(time) - gathered(time - dt) : null;
  }
}
