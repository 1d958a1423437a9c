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
  #inferredFacing = 0;
  #furthest = 0;
  #last = 0;

  /** Whether the subject has stopped, and the smoothed speed has yet to. */
  get isFading(): boolean {
    return !this.#reportedSpeed && this.speed !== 0;
  }

  restart(position: number): void {
    this.#inferredFacing = 0;
    this.#furthest = this.#last = position;
  }

  /**
   * Takes on a speed and a facing without smoothing, as if the subject had always moved that way.
   */
  adopt(position: number, speed: number, facing: number): void {
    this.restart(position);
    this.#inferredFacing = Math.sign(speed);
    this.speed = speed;
    this.facing = Number.isNaN(facing) ? this.#inferredFacing : facing;
  }

  report(speed: number, facing: number): void {
    this.#reportedSpeed = speed;
    this.#reportedFacing = facing;
  }

  /** Follows the subject through a substep that ends at `position`. */
  advance(position: number, visible: number, softness: number): void {
    const inferred = this.#inferFacing(position, visible);
    const facing = Number.isNaN(this.#reportedFacing) ? inferred : this.#reportedFacing;
    this.speed = soften(this.speed, this.#reportedSpeed, softness, 1e-6 * visible);
    this.facing = soften(this.facing, facing, softness, 1e-6);
  }

  /**
   * Infers the facing from the movement. Returns its mean over the substep, because a turn may
   * happen partway through.
   */
  #inferFacing(position: number, visible: number): number {
    const before = this.#inferredFacing;
    const back = position - this.#furthest;
    const past = Math.abs(back) - TURN_SHARE * visible;
    const distance = Math.abs(position - this.#last);
    this.#last = position;
    const goesOn = back * before > 0;
    const turns = !goesOn && past >= 0;
    if (goesOn || turns) this.#furthest = position;
    if (!turns) return before;
    this.#inferredFacing = Math.sign(back);
    return before + (this.#inferredFacing - before) * Math.min(past / distance || 0, 1);
  }
}
