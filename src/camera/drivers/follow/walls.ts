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
  /** Shrinks `excess` to 0 after `pullInside`. */
  readonly #pullIn = new TimedOffset();

  get haveMoved(): boolean {
    return this.low !== this.#lastLow || this.high !== this.#lastHigh;
  }

  override allow(position: number): void {
    super.allow(position);
    this.#pullIn.stop();
    this.#saveBounds();
  }

  /** Like `allow`, but brings the camera inside within `HANDOVER_TIME`, instead of by its lag. */
  pullInside(position: number): void {
    this.allow(position);
    this.#pullIn.start(this.excess, 0, HANDOVER_TIME);
  }

  /** Whether the camera is required to be inside the walls and has not got there yet. */
  isViolatedBy(position: number): boolean {
    return this.outside(position) > (this.#pullIn.value ? 0 : this.excess);
  }

  /**
   * Ends a substep by updating `excess`. A camera that `max-speed` has held back gains no excess,
   * so it still has to catch up.
   */
  updateExcess(position: number): void {
    const outside = this.outside(position);
    this.excess = this.excess && this.stiffness < 1 ? outside : Math.min(this.excess, outside);
    this.#saveBounds();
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
    const pullIn = this.#pullIn;
    if (pullIn.value) {
      pullIn.advance(dt);
      this.excess = Math.min(this.excess, pullIn.value);
    }
    return super.hold(next, dt);
  }

  #saveBounds(): void {
    this.#lastLow = this.low;
    this.#lastHigh = this.high;
  }
}
