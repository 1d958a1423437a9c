import { soften } from './softness.js';

/** The subject counts as turned once it has moved back by this share of the view's side. */
const TURN_SHARE = 0.02;

/** The subject's speed and facing on one axis, smoothed so that a turn doesn't jolt the camera. */
export class LookAhead {
  speed = 0;
  facing = 0;

  /** The subject's speed and facing for the coming substep. The facing is NaN if not reported. */
  #reportedSpeed = 0;
  #reportedFacing = NaN;
  /** The facing inferred from the movement, and the furthest position reached in that direction. */
  #shown = 0;
  #furthest = 0;
  #last = 0;

  restart(place: number): void {
    this.#shown = 0;
    this.#furthest = this.#last = place;
  }

  /**
   * Takes on a speed and a facing without smoothing, as if the subject had always moved that way.
   */
  adopt(place: number, speed: number, facing: number): void {
    this.restart(place);
    this.#shown = Math.sign(speed);
    this.speed = speed;
    this.facing = Number.isNaN(facing) ? this.#shown : facing;
  }

  report(speed: number, facing: number): void {
    this.#reportedSpeed = speed;
    this.#reportedFacing = facing;
  }

  /** Follows the subject through a substep that ends at `place`. */
  advance(place: number, visible: number, softness: number): void {
    const shown = this.#facingShown(place, visible);
    const facing = Number.isNaN(this.#reportedFacing) ? shown : this.#reportedFacing;
    this.speed = soften(this.speed, this.#reportedSpeed, softness, 1e-6 * visible);
    this.facing = soften(this.facing, facing, softness, 1e-6);
  }

  /**
   * Infers the facing from the movement. Returns its mean over the substep, because a turn may
   * happen partway through.
   */
  #facingShown(place: number, visible: number): number {
    const before = this.#shown;
    const back = place - this.#furthest;
    const past = Math.abs(back) - TURN_SHARE * visible;
    const way = Math.abs(place - this.#last);
    this.#last = place;
    const goesOn = back * before > 0;
    const turns = !goesOn && past >= 0;
    if (goesOn || turns) this.#furthest = place;
    if (!turns) return before;
    this.#shown = Math.sign(back);
    return before + (this.#shown - before) * Math.min(past / way || 0, 1);
  }
}
