import { clamp, TINY } from '../../../math/scalar.js';

/** Speed, facing and soft starts ease with a time constant of 0.1 s. */
const SOFT_RATE = 10;

/** The share of a soft start that is left after `dt` seconds. */
export const softnessAfter = (dt: number): number => Math.exp(-SOFT_RATE * dt);

/** One axis of following. The layout sets its distances, and the tracker its range. */
export class FollowAxis {
  position = 0;
  goal = 0;
  /**
   * What is left of a sudden change of goal. The camera heads for goal + carry, so that a landing
   * or a zone's edge changes its acceleration and not its speed.
   */
  carry = 0;
  subject = 0;

  rate = 0;
  maxSpeed = Infinity;
  /** The goal may be from `behind` to `ahead` of the subject, */
  behind = -Infinity;
  ahead = Infinity;
  /** and limits and zones keep it from `low` to `high`. */
  low = -Infinity;
  high = Infinity;

  /** The positions, from the subject, at which it is on the panic lines. */
  panicBehind = -Infinity;
  panicAhead = Infinity;
  panicRate = 0;

  /** How far the subject may be from the centre before it is inside the safe margin. */
  safe = Infinity;
  /** How many times `safe` it is allowed now: a margin that is broken is never mended by a cut. */
  slack = 1;

  /** How far the camera has yet to go if the subject stands still. */
  get wayLeft(): number {
    return Math.abs(this.position - this.goal) + Math.abs(this.carry);
  }

  /** Moves the goal as little as the subject, the zone and the limits require. */
  aim(): void {
    const { subject } = this;
    const wanted = clamp(this.goal, subject + this.behind, subject + this.ahead);
    this.goal = clamp(wanted, this.low, this.high);
  }

  /** Like `aim`, for a change that comes at once. */
  aimSoftly(): void {
    this.carry += this.goal;
    this.aim();
    this.carry -= this.goal;
  }

  /** Accepts the subject's present place on screen, however far out it is. */
  relax(): void {
    const distance = Math.abs(this.subject - this.position);
    this.slack = Math.max(1, distance / Math.max(this.safe, TINY));
  }

  /** Follows the subject as it moves evenly to `to` in `dt` seconds. */
  advance(to: number, dt: number): void {
    const { position, low, high, subject: from } = this;
    let start = this.goal + this.carry;
    this.subject = to;
    this.carry *= softnessAfter(dt);
    this.aim();
    let end = this.goal + this.carry;
    let { rate } = this;

    // Past a panic line a second pull acts. The two add up to one pull toward a weighted goal.
    const middle = position + (start - position) * Math.min((rate * dt) / 2, 1);
    const offset = middle - (from + to) / 2;
    const line = clamp(offset, this.panicBehind, this.panicAhead);
    if (line !== offset) {
      const lowest = Math.min(low, position);
      const highest = Math.max(high, position);
      rate += this.panicRate;
      start += ((clamp(from + line, lowest, highest) - start) * this.panicRate) / rate;
      end += ((clamp(to + line, lowest, highest) - end) * this.panicRate) / rate;
    }

    // The exact response to a goal that moves evenly from start to end.
    const closed = -Math.expm1(-rate * dt);
    const trail = (end - start) * (closed / (rate * dt) || 0);
    let next = end + (position - start) * (1 - closed) - trail;

    const safe = Math.max(this.safe, TINY) * this.slack;
    next = clamp(clamp(next, to - safe, to + safe), Math.min(low, next), Math.max(high, next));
    this.position = clamp(next, position - this.maxSpeed * dt, position + this.maxSpeed * dt);
    this.relax();
  }
}
