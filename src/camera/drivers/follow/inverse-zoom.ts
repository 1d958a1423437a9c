import { clamp } from '../../../math/scalar.js';
import { DampedValue } from './damped-value.js';
import { SoftClamp } from './soft-clamp.js';
import { soften, softnessAfter } from './softness.js';

/** The decay a second with which the view widens for a group, and narrows again. */
const WIDENING_RATE = 8;
const NARROWING_RATE = 1.5;
/** The view makes room for where a group that spreads will be in this many seconds, */
const LEAD_TIME = 0.2;
/** but for no more than this share of its size, since a respawn is no run. */
const MOST_LEAD = 0.15;

/** The zoom as 1 / zoom, in world units to a pixel, for as long as a zone or a group decides it. */
export class InverseZoom extends DampedValue {
  /** A zone's zoom eases as x does: the quick zoom smoothing would be a jolt. */
  rateOfX = 1;
  /** The span that holds a group inside its margin, and that inside the safe margin; else 0. */
  needed = 0;
  least = 0;

  #lastNeeded = 0;
  #growth = 0;
  readonly #margin = new SoftClamp();

  /** What a group asks for. */
  get wanted(): number {
    return this.needed + clamp(this.#growth * LEAD_TIME, 0, this.needed * MOST_LEAD);
  }

  /** Takes the change in `needed` as the group's movement in `dt` seconds, or with 0 as none. */
  noteGrowth(dt: number): void {
    const growth = (this.needed - this.#lastNeeded) / dt;
    this.#lastNeeded = this.needed;
    if (dt) this.#growth = soften(this.#growth, growth, softnessAfter(dt), 1e-4 * this.position);
  }

  forgetGrowth(): void {
    this.#growth = 0;
  }

  /** Accepts the present span, even if the safe margin asks for more. */
  relax(): void {
    this.#placeMargin().allow(this.position);
  }

  /** A group widens the view so quickly that a soft start would still be a jolt. */
  override handOver(): void {
    this.rate = this.#rateWhen(this.velocity > 0);
    if (this.needed) super.handOver();
    else this.startSoftly();
    this.relax();
    this.#margin.loosen();
  }

  /** Follows a goal that moves evenly to `to` in `dt` seconds. */
  advance(to: number, dt: number): void {
    const start = this.target;
    this.goal = to;
    this.fade(dt);
    const end = this.target;
    const lagged = this.lagged(start, end, this.#rateWhen(end > this.position), dt);
    // A handover from a quick zoom in might otherwise take the span through 0.
    this.arrive(lagged, this.#placeMargin().hold(lagged, dt), dt, Math.min(this.shown, to / 2));
    this.#margin.allow(this.position);
  }

  #rateWhen(widening: boolean): number {
    if (!this.needed) return this.rateOfX;
    return widening ? WIDENING_RATE : NARROWING_RATE;
  }

  #placeMargin(): SoftClamp {
    this.#margin.low = Math.min(this.least, this.goal);
    return this.#margin;
  }
}
