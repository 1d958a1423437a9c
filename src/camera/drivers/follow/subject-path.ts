import { vec2 } from 'gl-matrix';
import { clamp, HUGE } from '../../../math/scalar.js';
import type { Vec2 } from '../../../math/types.js';
import { X, Y } from '../../../math/vectors.js';
import type { Subject } from '../../../options/follow.js';

/**
 * The subject's way through one step. It moves evenly, except where its reports show that it
 * turned or landed partway: finding that instant makes the path the same at any frame rate.
 */
export class SubjectPath {
  /** Where the subject was when the step began, where it is at `time`, and where it ends. */
  readonly start: Vec2 = [0, 0];
  readonly now: Vec2 = [0, 0];
  readonly end: Vec2 = [0, 0];

  /** Seconds into the step, as `seek` left it. */
  time = 0;
  duration = 0;
  /** When `vx` and `facing` took their new values. */
  turnTime = 0;
  /** When `grounded` took its new value. */
  landTime = 0;

  /** What holds from `time` on. `facing` is NaN where the subject doesn't report it. */
  vx = 0;
  facing = 0;
  grounded = true;

  #vxBefore = NaN;
  #vxAfter = NaN;
  #facingBefore = NaN;
  #facingAfter = NaN;
  #groundedAfter = true;
  #fallSpeed = 0;

  /** Reads the subject's next report, `duration` seconds on. One with NaN is ignored: false. */
  read(subject: Subject | null, duration = this.duration): boolean {
    const { start, end } = this;
    this.duration = duration;
    vec2.copy(start, end);
    this.#vxBefore = this.#vxAfter;
    this.#facingBefore = this.#facingAfter;
    this.turnTime = this.landTime = 0;
    if (!subject) return false;

    const { x, y, vx, facing, grounded } = subject;
    const speed = vx ?? 0;
    const sane = Math.abs(x) <= HUGE && Math.abs(y) <= HUGE && Math.abs(speed) <= HUGE;
    if (!sane || Number.isNaN(facing)) return false;
    vec2.set(end, x, y);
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
    vec2.copy(this.start, this.end);
    this.turnTime = this.landTime = this.#fallSpeed = 0;
    this.seek(0);
  }

  seek(time: number): void {
    const { start, now, end, duration, turnTime, landTime } = this;
    this.time = time;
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
