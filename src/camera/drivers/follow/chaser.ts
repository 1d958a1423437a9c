import { clamp } from '../../../math/scalar.js';
import { Glide } from './glide.js';
import { HANDOVER_TIME } from './softness.js';

/** One number of the pose, which lags after its goal and never changes its speed at once. */
export class Chaser {
  goal = 0;
  /** Where the rules have it, and how fast that moves. During a blend it shows elsewhere. */
  position = 0;
  velocity = 0;
  /** The decay a second of the gap to the goal. */
  rate = 1;
  maxSpeed = Infinity;

  /** What is left of a sudden change of goal, by which the aim is still off. */
  protected readonly handover = new Glide();
  readonly #blend = new Glide();

  get shown(): number {
    return this.position + this.#blend.value;
  }

  /** How far it has yet to go if the goal stands still. */
  get wayLeft(): number {
    const glides = Math.abs(this.handover.value) + Math.abs(this.#blend.value);
    return Math.abs(this.position - this.goal) + glides + Math.abs(this.#blend.velocity);
  }

  /** Carries on from a place to which something else has brought it. */
  moveTo(shown: number, velocity: number): void {
    this.position = shown;
    this.velocity = velocity;
    this.#blend.stop();
  }

  /** Takes up the pose as the rest of the camera has left it. */
  load(goal: number, remainder: number): void {
    this.goal = goal;
    this.position = goal + remainder - this.#blend.value;
  }

  rest(): void {
    this.moveTo(this.goal, 0);
    this.handover.stop();
  }

  /** Leaves the rest of a blend to the rules. */
  endBlend(): void {
    this.moveTo(this.shown, this.velocity + this.#blend.velocity);
  }

  /** After anything has changed at once: aims so that the speed stays, and eases to the goal. */
  handOver(): void {
    const aim = this.position + this.velocity / this.rate;
    this.handover.start(aim - this.goal, this.handover.velocity, HANDOVER_TIME);
  }

  /** Puts the rules at their goal, and lets what shows get there in exactly that time. */
  blend(seconds: number): void {
    const { shown, velocity } = this;
    this.rest();
    if (seconds || this.maxSpeed < Infinity)
      this.#blend.start(shown - this.goal, velocity, seconds);
  }

  /** Where the lag takes it in `dt` seconds, after an aim that moves evenly from `start` to `end`. */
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
