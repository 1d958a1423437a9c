import { clamp } from '../../../math/scalar.js';
import { TimedOffset } from './timed-offset.js';
import { HANDOVER_TIME, softnessAfter } from './softness.js';

/**
 * One coordinate of the pose, which lags behind its goal and never changes velocity abruptly. A
 * jump of the goal is smoothed by a handover, a soft start or a timed blend.
 */
export class DampedValue {
  goal = 0;
  /**
   * The value that following computes, and its velocity. During a blend, `shown` differs from it.
   */
  position = 0;
  velocity = 0;
  /** The exponential decay rate, per second, of the distance to the goal. */
  rate = 1;
  maxSpeed = Infinity;

  /**
   * An offset from the goal to `target` that cancels a jump of the goal and fades in a fixed time.
   */
  protected readonly handover = new TimedOffset();
  /** Like `handover`, but this offset decays exponentially, so the value starts moving sooner. */
  protected softStart = 0;
  readonly #blend = new TimedOffset();

  get shown(): number {
    return this.position + this.#blend.value;
  }

  /** The distance that the value has yet to cover if the goal stands still. */
  get distanceLeft(): number {
    const offsets = Math.abs(this.handover.value) + Math.abs(this.#blend.value);
    return Math.abs(this.position - this.goal) + Math.abs(this.softStart) + offsets;
  }

  /** Sets the position and the velocity directly, and drops any blend. */
  moveTo(shown: number, velocity: number): void {
    this.position = shown;
    this.velocity = velocity;
    this.#blend.stop();
  }

  /** Sets the goal and the position from the pipeline's goal and residual. */
  load(goal: number, residual: number): void {
    this.goal = goal;
    this.position = goal + residual - this.#blend.value;
  }

  rest(): void {
    this.moveTo(this.goal, 0);
    this.handover.stop();
    this.softStart = 0;
  }

  /** Ends a blend where it is, and leaves the remaining distance to the lag. */
  endBlend(): void {
    this.moveTo(this.shown, this.velocity + this.#blend.velocity);
  }

  /**
   * Starts a handover after an abrupt change: `target` first keeps the current velocity, and then
   * moves smoothly to the goal.
   */
  handOver(): void {
    this.handover.start(this.#steadyTarget - this.goal, this.handover.velocity, HANDOVER_TIME);
    this.softStart = 0;
  }

  /** Like `handOver`, with a soft start. */
  protected startSoftly(): void {
    this.softStart = this.#steadyTarget - this.goal;
    this.handover.stop();
  }

  /** Puts `position` at the goal, and blends `shown` there in exactly `seconds`. */
  blend(seconds: number): void {
    const { shown, velocity } = this;
    this.rest();
    if (seconds || this.maxSpeed < Infinity)
      this.#blend.start(shown - this.goal, velocity, seconds);
  }

  /** The point that the position lags behind: the goal plus the handover and soft start offsets. */
  protected get target(): number {
    return this.goal + this.softStart + this.handover.value;
  }

  /** Advances the soft start and the handover by `dt` seconds. */
  protected fade(dt: number): void {
    this.softStart *= softnessAfter(dt);
    this.handover.advance(dt);
  }

  /** The target at which the lag would keep the current velocity. */
  get #steadyTarget(): number {
    return this.position + this.velocity / this.rate;
  }

  /**
   * Returns the position after `dt` seconds of lagging behind a target that moves at a constant
   * speed from `start` to `end`. Also updates `velocity`.
   */
  protected lagged(start: number, end: number, rate: number, dt: number): number {
    const closed = -Math.expm1(-rate * dt);
    const trail = (end - start) * (closed / (rate * dt) || 0);
    const next = end + (this.position - start) * (1 - closed) - trail;
    // With a tiny lag, the remaining gap is too small to derive the velocity from.
    this.velocity = rate * dt < 1 ? rate * (end - next) : (next - this.position) / dt;
    return next;
  }

  /**
   * Ends a substep at `next`, as far as `maxSpeed` and the range `low` to `high` for `shown` allow.
   */
  protected arrive(
    lagged: number,
    next: number,
    dt: number,
    low = -Infinity,
    high = Infinity,
  ): void {
    const { position, shown } = this;
    const most = this.maxSpeed * dt;
    this.#blend.advance(dt);
    const wanted = next + this.#blend.value;
    this.position = next + (clamp(clamp(wanted, low, high), shown - most, shown + most) - wanted);
    if (this.position !== lagged) this.velocity = (this.position - position) / dt;
  }
}
