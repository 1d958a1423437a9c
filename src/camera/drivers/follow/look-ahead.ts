import { soften } from './softness.js';

/** The subject turns once it has come this share of the visible side back. */
const TURN_SHARE = 0.02;

/** The subject's speed and facing on one axis, eased so that a turn doesn't jolt the camera. */
export class LookAhead {
  speed = 0;
  facing = 0;

  /** What the subject reports for the coming substep. The facing is NaN where it doesn't say. */
  #reportedSpeed = 0;
  #reportedFacing = NaN;
  /** The facing that the movement shows, and the furthest place reached that way. */
  #shown = 0;
  #furthest = 0;
  #last = 0;

  restart(place: number): void {
    this.#shown = 0;
    this.#furthest = this.#last = place;
  }

  /** As for a subject that has always moved like this. */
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

  /** The mean over the substep, since only the part of it after a turn counts. */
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
