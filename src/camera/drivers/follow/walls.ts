import { clamp } from '../../../math/scalar.js';
import { TimedOffset } from './timed-offset.js';
import { SoftClamp } from './soft-clamp.js';
import { HANDOVER_TIME } from './softness.js';

/** The most decay a second of the gap between the camera and a wall that it is to meet softly. */
const CUSHION_RATE = 8;

/** How far the limits, the zone and `one-way` let the goal go on one axis. */
export class Walls extends SoftClamp {
  /** Whether they also hold the pose. Walls that stand still needn't: it lags after the goal. */
  areSolid = false;
  /** What `one-way` leaves of the axis. */
  floor = -Infinity;
  ceiling = Infinity;

  /** Where they stood after the last substep. */
  #lastLow = -Infinity;
  #lastHigh = Infinity;
  /** The excess, while the camera is being drawn in. */
  readonly #drawing = new TimedOffset();

  get haveMoved(): boolean {
    return this.low !== this.#lastLow || this.high !== this.#lastHigh;
  }

  override allow(position: number): void {
    super.allow(position);
    this.#drawing.stop();
    this.#note();
  }

  /** Like `allow`, but the camera is brought inside within a handover, and not by its lag. */
  drawIn(position: number): void {
    this.allow(position);
    this.#drawing.start(this.excess, 0, HANDOVER_TIME);
  }

  /** Whether the camera is bound to be inside, and isn't yet. */
  waitFor(position: number): boolean {
    return this.outside(position) > (this.#drawing.value ? 0 : this.excess);
  }

  /** Ends a substep. A camera that `max-speed` has held back is still bound to catch up. */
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

  /** Lets a push take the camera from `next` to `pushed` as far as it can brake in `dt` seconds. */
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
