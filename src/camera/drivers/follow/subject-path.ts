import { clamp, HUGE } from '../../../math/scalar.js';
import type { Subject } from '../../../options/follow.js';
import { X, Y } from '../../state.js';

/**
 * The subject's way through one step. It moves evenly, except where its reports show that it
 * turned or landed partway: finding that instant makes the path the same at any frame rate.
 */
export class SubjectPath {
  /** Where the subject was when the step began, where it is at `time`, and where it ends. */
  readonly start = new Float64Array(2);
  readonly now = new Float64Array(2);
  readonly end = new Float64Array(2);

  /** Seconds into the step. Set it, then call `seek`. */
  time = 0.5;
  duration = 0.5;
  /** When `vx` and `facing` took their new values. */
  turnTime = 0.5;
  /** When `grounded` took its new value. */
  landTime = 0.5;

  /** What holds from `time` on. `facing` is NaN where the subject doesn't report it. */
  vx = 0.5;
  facing = 0.5;
  grounded = true;

  #vxBefore = NaN;
  #vxAfter = NaN;
  #facingBefore = NaN;
  #facingAfter = NaN;
  #groundedAfter = true;
  #fallSpeed = 0.5;

  /** Reads the subject's next report. One with NaN is ignored, and gives false. */
  read(subject: Subject | null): boolean {
    const { start, end, duration } = this;
    start[X] = end[X];
    start[Y] = end[Y];
    this.#vxBefore = this.#vxAfter;
    this.#facingBefore = this.#facingAfter;
    this.turnTime = this.landTime = 0;
    if (!subject) return false;

    const { x, y, vx, facing, grounded } = subject;
    const speed = vx ?? 0;
    const sane = Math.abs(x) <= HUGE && Math.abs(y) <= HUGE && Math.abs(speed) <= HUGE;
    if (!sane || Number.isNaN(facing)) return false;
    end[X] = x;
    end[Y] = y;
    this.#vxAfter = vx == null ? NaN : +vx;
    this.#facingAfter = facing == null ? NaN : Math.sign(facing);

    const late = (x - start[X] - speed * duration) / (this.#vxBefore - this.#vxAfter);
    if (late > 0 && late <= duration * 1.001) this.turnTime = Math.min(late, duration);
    const wasGrounded = this.#groundedAfter;
    this.#groundedAfter = !!(grounded ?? true);
    if (this.#groundedAfter && !wasGrounded) {
      const fall = y === start[Y] ? 0 : (y - start[Y]) / this.#fallSpeed;
      this.landTime = fall >= 0 && fall < duration ? fall : duration;
    }
    this.#fallSpeed = (y - start[Y]) / duration;
    return true;
  }

  /** Forgets the way here, after a teleport or a change of subject. */
  restart(): void {
    this.start.set(this.end);
    this.time = this.turnTime = this.landTime = this.#fallSpeed = 0;
    this.seek();
  }

  seek(): void {
    const { start, now, end, time, duration, turnTime, landTime } = this;
    const turned = time >= turnTime;
    const turnX = turnTime ? start[X] + this.#vxBefore * turnTime : start[X];
    const vxShown = (end[X] - turnX) / (duration - turnTime) || 0;
    if (time >= duration) now[X] = end[X];
    else now[X] = turned ? turnX + vxShown * (time - turnTime) : start[X] + this.#vxBefore * time;
    const fallen = time >= (landTime || duration) ? 1 : time / (landTime || duration);
    now[Y] = end[Y] + (start[Y] - end[Y]) * (1 - fallen);

    const reported = turned ? this.#vxAfter : this.#vxBefore;
    this.vx = Number.isNaN(reported) ? clamp(vxShown, -HUGE, HUGE) : reported;
    this.facing = turned ? this.#facingAfter : this.#facingBefore;
    this.grounded = this.#groundedAfter && time >= landTime;
  }
}
