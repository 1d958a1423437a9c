import { clamp } from '../../../math/scalar.js';
import { DampedValue } from './damped-value.js';
import { SoftClamp } from './soft-clamp.js';
import { ViewEdges } from './view-edges.js';
import { soften, softnessAfter } from './softness.js';

/**
 * The exponential decay rates, per second, at which the view widens for a group and narrows again.
 */
const WIDENING_RATE = 8;
const NARROWING_RATE = 1.5;
/** The view widens for the size that a spreading group will have in this many seconds. */
const LEAD_TIME = 0.2;
/**
 * That lead is capped at this share of the view, so that a respawn isn't taken for fast movement.
 */
const MOST_LEAD = 0.15;

/** Damps 1 / zoom, in world units per pixel, while a zone or a group decides the zoom. */
export class InverseZoom extends DampedValue {
  /** The lag rate of x, which a zone's zoom uses too. The faster zoom smoothing would be a jolt. */
  rateOfX = 1;
  /**
   * The 1 / zoom at which a group clears both margins (`groupFit`), or just the safe margin
   * (`safeFit`). Both are 0 without a group.
   */
  groupFit = 0;
  safeFit = 0;
  /** The 1 / zoom at which a group only just shows. */
  tightFit = 0;
  /** The largest 1 / zoom that the limits allow a group. */
  widest = Infinity;
  readonly edges = new ViewEdges();

  #lastGroupFit = 0;
  #growth = 0;
  readonly #margin = new SoftClamp();

  /** The 1 / zoom that a group calls for: `groupFit`, plus a lead while the group is spreading. */
  get groupGoal(): number {
    const lead = clamp(this.#growth * LEAD_TIME, 0, this.groupFit * MOST_LEAD);
    // Under `one-way`, the safe margin may ask for more.
    return Math.max(this.groupFit + lead, this.safeFit);
  }

  /** Updates the smoothed growth rate of `groupFit`. With a `dt` of 0, the change isn't counted. */
  noteGrowth(dt: number): void {
    const growth = (this.groupFit - this.#lastGroupFit) / dt;
    this.#lastGroupFit = this.groupFit;
    if (dt) this.#growth = soften(this.#growth, growth, softnessAfter(dt), 1e-4 * this.position);
  }

  forgetGrowth(): void {
    this.#growth = 0;
  }

  /** Takes hold of the current value if a group shows at it, and otherwise lets it ease. */
  noteEdges(): void {
    this.edges.setRange(Math.min(this.tightFit, this.goal), Infinity);
    this.edges.note(this.position);
  }

  /** Tolerates the current value, even if the safe margin calls for a wider view. */
  relax(): void {
    this.#updateMargin().allow(this.position);
  }

  /**
   * Uses a soft start, except for a group, which widens the view so fast that it would still jolt.
   */
  override handOver(): void {
    this.rate = this.#rateWhen(this.velocity > 0);
    if (this.groupFit) super.handOver();
    else this.startSoftly();
    this.relax();
    this.#margin.loosen();
  }

  /** Advances by `dt` seconds, in which the goal moves at a constant speed to `to`. */
  advance(to: number, dt: number): void {
    const start = this.target;
    this.goal = to;
    this.fade(dt);
    const end = this.target;
    const lagged = this.lagged(start, end, this.#rateWhen(end > this.position), dt);
    this.edges.setRange(Math.min(this.tightFit, to), Infinity);
    const held = this.edges.hold(this.#updateMargin().hold(lagged, dt));
    // Without the lower bound, a handover during a fast zoom in could take 1 / zoom through 0.
    this.arrive(lagged, held, dt, Math.min(this.shown, to / 2), this.widest);
    this.edges.note(this.position);
    this.#margin.allow(this.position);
  }

  #rateWhen(widening: boolean): number {
    if (!this.groupFit) return this.rateOfX;
    return widening ? WIDENING_RATE : NARROWING_RATE;
  }

  #updateMargin(): SoftClamp {
    this.#margin.low = Math.min(this.safeFit, this.goal);
    return this.#margin;
  }
}
