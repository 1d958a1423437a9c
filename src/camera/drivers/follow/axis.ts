import { clamp, TINY } from '../../../math/scalar.js';

/** Speed, facing and soft starts ease with a time constant of 0.1 s. */
export const SOFT_RATE = 10;

/** One axis of following. The tracker fills in the fields, and calls `aim` and `advance`. */
export class FollowAxis {
  position = 0.5;
  goal = 0.5;
  /**
   * What is left of a sudden change of goal. The camera heads for goal + carry, so that a landing
   * or a zone's edge changes its acceleration and not its speed.
   */
  carry = 0;
  subject = 0.5;

  /** The substep's length, and the share of a soft start that is left after it. */
  h = 0.5;
  softness = 0.5;
  /** Where the subject is at the substep's end. */
  nextSubject = 0.5;
  rate = 0.5;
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
  panicRate = 0.5;

  /** How far the subject may be from the centre before it is inside the safe margin. */
  safe = Infinity;
  /** How many times `safe` it is allowed now: a margin that is broken is never mended by a cut. */
  slack = 1;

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

  advance(): void {
    const { h, position, low, high, subject: from, nextSubject: to } = this;
    let start = this.goal + this.carry;
    this.subject = to;
    this.carry *= this.softness;
    this.aim();
    let end = this.goal + this.carry;
    let { rate } = this;

    // Past a panic line a second pull acts. The two add up to one pull toward a weighted goal.
    const middle = position + (start - position) * Math.min((rate * h) / 2, 1);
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
    const closed = -Math.expm1(-rate * h);
    const trail = (end - start) * (closed / (rate * h) || 0);
    let next = end + (position - start) * (1 - closed) - trail;

    const safe = Math.max(this.safe, TINY) * this.slack;
    next = clamp(clamp(next, to - safe, to + safe), Math.min(low, next), Math.max(high, next));
    this.position = clamp(next, position - this.maxSpeed * h, position + this.maxSpeed * h);
    this.relax();
  }
}
