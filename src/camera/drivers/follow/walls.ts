import { clamp } from '../../../math/scalar.js';
import { TimedOffset } from './timed-offset.js';
import { SoftClamp } from './soft-clamp.js';
import { HANDOVER_TIME } from './softness.js';

/**
 * The fastest exponential decay, per second, of the camera's distance to a wall that it meets
 * softly.
 */
const CUSHION_RATE = 8;

/** The range that the limits, the active zone and `one-way` allow the goal on one axis. */
export class Walls extends SoftClamp {
  /**
   * Whether the walls clamp the pose too. Static walls needn't, as the pose lags behind the goal.
   */
  areSolid = false;
  /** The range that `one-way` allows the shown position. */
  floor = -Infinity;
  ceiling = Infinity;

  /** The values of `low` and `high` after the last substep. */
  #lastLow = -Infinity;
  #lastHigh = Infinity;
  /** Shrinks `excess` to 0 after `drawIn`. */
  readonly #drawing = new TimedOffset();

  get haveMoved(): boolean {
    return this.low !== this.#lastLow || this.high !== this.#lastHigh;
  }

  override allow(position: number): void {
    super.allow(position);
    this.#drawing.stop();
    this.#note();
  }

  /** Like `allow`, but brings the camera inside within `HANDOVER_TIME`, instead of by its lag. */
  drawIn(position: number): void {
    this.allow(position);
    this.#drawing.start(this.excess, 0, HANDOVER_TIME);
  }

  /** Whether the camera is required to be inside the walls and has not got there yet. */
  waitFor(position: number): boolean {
    return this.outside(position) > (this.#drawing.value ? 0 : this.excess);
  }

  /**
   * Ends a substep by updating `excess`. A camera that `max-speed` has held back gains no excess,
   * so it still has to catch up.
   */
  closeOn(position: number): void {
    const outside = this.outside(position);
    this.excess = this.excess && this.grip < 1 ? outside : Math.min(this.excess, outside);
    this.#note();
  }

  /** Brings the camera up to the speed of a wall that is closing in, before they meet. */
  cushion(position: number, next: number, dt: number): number {
    if (!this.areSolid || this.excess) return next;
    const { low, high } = this;
    const kept = Math.exp(-CUSHION_RATE * dt);
    const least = low > this.#lastLow ? low + (position - this.#lastLow) * kept : low;
    const most = high < this.#lastHigh ? high - (this.#lastHigh - position) * kept : high;
    return least > most ? (least + most) / 2 : clamp(next, least, most);
  }

  /**
   * Returns `pushed`, the position that the safe margin asks for in place of `next`, limited so
   * that the camera slows down before a wall. With an infinite `dt`, it only stops at the wall.
   */
  stop(position: number, next: number, pushed: number, dt: number): number {
    const kept = Math.exp(-CUSHION_RATE * dt);
    const least = this.low + Math.max(position - this.low, 0) * kept;
    const most = this.high - Math.max(this.high - position, 0) * kept;
    return clamp(pushed, Math.min(least, next), Math.max(most, next));
  }

  override hold(next: number, dt: number): number {
    if (!this.areSolid) return next;
    const drawing = this.#drawing;
    if (drawing.value) {
      drawing.advance(dt);
      this.excess = Math.min(this.excess, drawing.value);
    }
    return super.hold(next, dt);
  }

  #note(): void {
    this.#lastLow = this.low;
    this.#lastHigh = this.high;
  }
}
