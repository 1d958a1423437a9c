import type { Source } from '../host.js';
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
  /** Seconds since input ended, or null while there is no pause to get over. */
  #sinceInput: number | null = null;
  /** The options and the count of inputs, as they were last seen. */
  #speed = 0;
  #delay = 0;
  #inputs = 0;

  constructor(
    readonly context: Context<SpatialOptions>,
    readonly steering: Steering,
  ) {}

  /** The delay is counted in steps. */
  get watches(): boolean {
    this.#noticeInput();
    const { options, host } = this.context;
    const waits = this.#sinceInput !== null && options.autoRotateDelay < Infinity;
    return waits && this.#hasRoom && !host.prefersReducedMotion() && !host.isHeld();
  }

  /** A new speed sets off at once, also after a delay of `none`. */
  configure(): void {
    this.#noticeInput();
    const { autoRotate, autoRotateDelay } = this.context.options;
    if (autoRotate !== this.#speed || !autoRotateDelay) this.#sinceInput = null;
    this.#speed = autoRotate;
    this.#delay = autoRotateDelay;
  }

  steer(dt: number): Source | null {
    const { host, goal, options } = this.context;
    this.#noticeInput();
    if (!this.#hasRoom || host.prefersReducedMotion()) return null;
    if (host.isHeld()) {
      this.#pause();
      return null;
    }
    const seconds = this.#spend(dt);
    if (seconds === null) return null;
    this.steering.turnGoal(goal.yaw + options.autoRotate * seconds);
    return 'auto';
  }

  #noticeInput(): void {
    if (this.#inputs !== this.context.inputs) this.#pause();
    this.#inputs = this.context.inputs;
  }

  #pause(): void {
    if (this.#delay) this.#sinceInput = 0;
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
