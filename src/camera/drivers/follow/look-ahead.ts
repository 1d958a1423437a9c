import { X } from '../../state.js';
import type { SubjectPath } from './subject-path.js';

/** The subject turns once it has come this share of the visible width back. */
const TURN_SHARE = 0.02;

/** The subject's speed and facing, eased so that a turn doesn't jolt the camera. */
export class LookAhead {
  vx = 0;
  facing = 0;

  /** The tracker fills these in before `advance`. */
  softness = 0.5;
  visibleWidth = 0.5;
  wantedVx = 0;
  wantedFacing = 0;

  /** The facing that the movement shows, and the furthest x reached that way. */
  #shown = 0;
  #furthest = 0.5;
  #lastX = 0.5;

  restart(path: SubjectPath): void {
    this.#shown = 0;
    this.#furthest = this.#lastX = path.now[X];
  }

  /** Follows the subject through a substep, to where `path` now is. */
  advance(path: SubjectPath): void {
    const x = path.now[X];
    const before = this.#shown;
    const back = x - this.#furthest;
    const past = Math.abs(back) - TURN_SHARE * this.visibleWidth;
    let shown = before;
    if (back * before > 0) this.#furthest = x;
    else if (past >= 0) {
      this.#shown = Math.sign(back);
      this.#furthest = x;
      // Only the part of the substep after the turn counts.
      shown += (this.#shown - before) * Math.min(past / Math.abs(x - this.#lastX) || 0, 1);
    }
    this.#lastX = x;

    const facing = Number.isNaN(this.wantedFacing) ? shown : this.wantedFacing;
    const vxLeft = (this.vx - this.wantedVx) * this.softness;
    const facingLeft = (this.facing - facing) * this.softness;
    // Dropping the last trace lets the goal come to rest.
    this.vx = this.wantedVx + (Math.abs(vxLeft) < 1e-6 * this.visibleWidth ? 0 : vxLeft);
    this.facing = facing + (Math.abs(facingLeft) < 1e-6 ? 0 : facingLeft);
  }
}
