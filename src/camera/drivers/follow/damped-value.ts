import { clamp } from '../../../math/scalar.js';
import { TimedOffset } from './timed-offset.js';
import { HANDOVER_TIME, softnessAfter } from './softness.js';

/** One number of the pose, which lags after its goal and never changes its speed at once. */
export class DampedValue {
  goal = 0;
  /** Where the rules have it, and how fast that moves. During a blend it shows elsewhere. */
  position = 0;
  velocity = 0;
  /** The decay a second of the gap to the goal. */
  rate = 1;
  maxSpeed = Infinity;

  /** What is left of a sudden change of goal, by which the target is still off. */
  protected readonly handover = new TimedOffset();
  /** The same for a soft start, which is quicker off the mark than a handover. */
  protected softStart = 0;
  readonly #blend = new TimedOffset();

  get shown(): number {
    return this.position + this.#blend.value;
  }

  /** How far it has yet to go if the goal stands still. */
  get wayLeft(): number {
    const offsets = Math.abs(this.handover.value) + Math.abs(this.#blend.value);
    return Math.abs(this.position - this.goal) + Math.abs(this.softStart) + offsets;
  }

  /** Carries on from a place to which something else has brought it. */
  moveTo(shown: number, velocity: number): void {
    this.position = shown;
    this.velocity = velocity;
    this.#blend.stop();
  }

  /** Takes up the pose as the rest of the camera has left it. */
  load(goal: number, residual: number): void {
    this.goal = goal;
    this.position = goal + residual - this.#blend.value;
  }

  rest(): void {
    this.moveTo(this.goal, 0);
    this.handover.stop();
    this.softStart = 0;
  }

  /** Leaves the rest of a blend to the rules. */
  endBlend(): void {
    this.moveTo(this.shown, this.velocity + this.#blend.velocity);
  }

  /** After anything has changed at once: aims so that the speed stays, and eases to the goal. */
  handOver(): void {
    this.handover.start(this.#steadyTarget - this.goal, this.handover.velocity, HANDOVER_TIME);
    this.softStart = 0;
  }

  /** Like `handOver`, with a soft start. */
  protected startSoftly(): void {
    this.softStart = this.#steadyTarget - this.goal;
    this.handover.stop();
  }

  /** Puts the rules at their goal, and lets what shows get there in exactly that time. */
  blend(seconds: number): void {
    const { shown, velocity } = this;
    this.rest();
    if (seconds || this.maxSpeed < Infinity)
      this.#blend.start(shown - this.goal, velocity, seconds);
  }

  /** What it lags after. */
  protected get target(): number {
    return this.goal + this.softStart + this.handover.value;
  }

  /** Lets `dt` seconds pass for what is left of sudden changes. */
  protected fade(dt: number): void {
    this.softStart *= softnessAfter(dt);
    this.handover.advance(dt);
  }

  /** The target that would keep its present speed. */
  get #steadyTarget(): number {
    return this.position + this.velocity / this.rate;
  }

  /** Where the lag takes it in `dt` seconds, after a target that moves evenly from `start` to `end`. */
  protected lagged(start: number, end: number, rate: number, dt: number): number {
    const closed = -Math.expm1(-rate * dt);
    const trail = (end - start) * (closed / (rate * dt) || 0);
    const next = end + (this.position - start) * (1 - closed) - trail;
    // Under a tiny lag, the gap that is left is too small to tell the speed by.
    this.velocity = rate * dt < 1 ? rate * (end - next) : (next - this.position) / dt;
    return next;
  }

  /** Ends a substep at `next`, as far as the top speed and a range for what shows allow. */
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
