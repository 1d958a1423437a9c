import { clamp } from '../math/scalar.js';

/** Fingers that only mean to pinch wobble by fewer degrees than this. */
const SLOP = 12;
/** How much faster than the fingers the picture turns, until it has made up for the slop. */
const CATCH_UP = 0.25;

/** Tells a twist from the wobble of a pinch, and starts it with no jump. */
export class Twist {
  #isTurning = false;
  /** Degrees that the fingers have turned, and the picture has not. */
  #owed = 0;

  /** The degrees to turn the picture by, for those that the fingers have just turned. */
  follow(degrees: number): number {
    let beyond = degrees;
    if (!this.#isTurning) {
      const total = this.#owed + degrees;
      this.#owed = clamp(total, -SLOP, SLOP);
      beyond = total - this.#owed;
      this.#isTurning = beyond !== 0;
    }
    const most = Math.abs(beyond) * CATCH_UP;
    const repaid = clamp(this.#owed, -most, most);
    this.#owed -= repaid;
    return beyond + repaid;
  }
}
