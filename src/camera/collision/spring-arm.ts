import { leftAfter } from '../../math/easing.js';

/** The exponential decay rate, per second, of the length that a free arm has yet to regain. */
const STRETCH_RATE = 5;
/** How fast, per second, the arm ramps up to `STRETCH_RATE`, so that it starts without a jolt. */
const RAMP_RATE = 4;
/** The arm counts as fully extended once less than this share of its length is missing. */
const STRETCHED = 1e-4;

/** The length of a straight arm. A solid shortens it at once, and it extends again smoothly. */
export class SpringArm {
  isExtending = false;
  /** The arm's current maximum length. Infinity while nothing shortens the arm. */
  limit = Infinity;

  /** The length that the arm has yet to regain, and its current share of `STRETCH_RATE`. */
  #missing = 0;
  #rateFraction = 0;

  /** Advances by `dt` seconds an arm that should have `length`, and has room for `freeLength`. */
  advance(dt: number, length: number, freeLength: number): void {
    const allowed = Math.min(freeLength, length);
    const missing = this.#decayGap(allowed - this.limit, dt);
    this.isExtending = missing > STRETCHED * allowed;
    this.#missing = this.isExtending ? missing : 0;
    if (this.isExtending) this.limit = allowed - missing;
    else this.limit = allowed < length ? allowed : Infinity;
  }

  /** The share of `length`, from 0 to 1, that the arm extends to. */
  shareOf(length: number): number {
    return this.limit < length ? this.limit / length : 1;
  }

  /** Returns how much of `gap`, the arm's missing length, remains after `dt` seconds. */
  #decayGap(gap: number, dt: number): number {
    // When the gap widens, lower the rate in proportion, so that the arm's speed doesn't jump.
    const rateFraction =
      gap > this.#missing ? (this.#rateFraction * this.#missing) / gap : this.#rateFraction;
    this.#rateFraction = 1 - (1 - rateFraction) * leftAfter(dt, RAMP_RATE);
    const secondsAtFullRate = dt - (this.#rateFraction - rateFraction) / RAMP_RATE;
    return gap * leftAfter(secondsAtFullRate, STRETCH_RATE);
  }
}
