/** The subject turns once it has come this share of the visible width back. */
const TURN_SHARE = 0.02;

/** What the subject reports. `facing` is NaN where it doesn't say. */
export interface Heading {
  vx: number;
  facing: number;
}

/** Eases toward a value. Dropping the last trace lets the goal come to rest. */
function soften(value: number, wanted: number, softness: number, trace: number): number {
  const left = (value - wanted) * softness;
  return wanted + (Math.abs(left) < trace ? 0 : left);
}

/** The subject's speed and facing, eased so that a turn doesn't jolt the camera. */
export class LookAhead implements Heading {
  vx = 0;
  facing = 0;

  /** The facing that the movement shows, and the furthest x reached that way. */
  #shown = 0;
  #furthest = 0;
  #lastX = 0;

  restart(x: number): void {
    this.#shown = 0;
    this.#furthest = this.#lastX = x;
  }

  /** Follows the subject through a substep that ends at `x`. */
  advance(x: number, reported: Heading, visibleWidth: number, softness: number): void {
    const shown = this.#facingShown(x, visibleWidth);
    const facing = Number.isNaN(reported.facing) ? shown : reported.facing;
    this.vx = soften(this.vx, reported.vx, softness, 1e-6 * visibleWidth);
    this.facing = soften(this.facing, facing, softness, 1e-6);
  }

  /** The mean over the substep, since only the part of it after a turn counts. */
  #facingShown(x: number, visibleWidth: number): number {
    const before = this.#shown;
    const back = x - this.#furthest;
    const past = Math.abs(back) - TURN_SHARE * visibleWidth;
    const way = Math.abs(x - this.#lastX);
    this.#lastX = x;
    const goesOn = back * before > 0;
    const turns = !goesOn && past >= 0;
    if (goesOn || turns) this.#furthest = x;
    if (!turns) return before;
    this.#shown = Math.sign(back);
    return before + (this.#shown - before) * Math.min(past / way || 0, 1);
  }
}
