import { clamp } from '../math/scalar.js';

/** Fingers that only mean to pinch wobble by fewer degrees than this. */
const SLOP = 12;
/**
 * The share by which the picture turns faster than the fingers, until it has made up for `SLOP`.
 */
const CATCH_UP = 0.25;

/**
 * Distinguishes a two-finger twist from the wobble of a pinch, and starts the turn with no jump.
 */
export class Twist {
  #isTurning = false;
  /** Degrees that the fingers have turned, and the picture has not. */
  #residual = 0;

  /**
   * Takes the degrees that the fingers have just turned, and returns the degrees to turn the
   * picture.
   */
  follow(degrees: number): number {
    let beyond = degrees;
    if (!this.#isTurning) {
      const total = this.#residual + degrees;
      this.#residual = clamp(total, -SLOP, SLOP);
      beyond = total - this.#residual;
      this.#isTurning = beyond !== 0;
    }
    const most = Math.abs(beyond) * CATCH_UP;
    const catchUp = clamp(this.#residual, -most, most);
    this.#residual -= catchUp;
    return beyond + catchUp;
  }
}
