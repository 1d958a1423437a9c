import { vec2 } from 'gl-matrix';
import { clamp, HUGE } from '../../../math/scalar.js';
import type { Vec2 } from '../../../math/types.js';
import { X, Y } from '../../../math/vectors.js';
import type { Subject } from '../../../options/follow.js';
import { copySpread, Subjects } from './subjects.js';

/**
 * The subject's path through one step. The velocity is constant, unless the subject's reports show
 * that it turned or landed partway. Finding that instant makes the path the same at any frame rate.
 */
export class SubjectPath {
  readonly subjects = new Subjects();
  /** Where the subject was when the step began, where it is at `time`, and where it ends. */
  readonly start = this.subjects.before.middle;
  readonly now: Vec2 = [0, 0];
  readonly end = this.subjects.after.middle;

  /** The seconds into the step that `seek` last moved to. */
  time = 0;
  duration = 0;

  /** The subject's state from `time` on. `facing` is NaN if the subject doesn't report it. */
  readonly extent: Vec2 = [0, 0];
  readonly first: Vec2 = [0, 0];
  readonly speed: Vec2 = [0, 0];
  facing = 0;
  grounded = true;

  /**
   * The time in the step at which each axis's speed changed. The facing changes with the x speed.
   */
  readonly #turnTime: Vec2 = [0, 0];
  /** When `grounded` took its new value. */
  #landTime = 0;
  readonly #speedBefore: Vec2 = [NaN, NaN];
  #facingBefore = NaN;
  #fallSpeed = 0;

  /**
   * Reads the subject for a step of `duration` seconds. Returns false if it has no valid position.
   */
  read(subject: Subject | readonly Subject[] | null, duration = this.duration): boolean {
    const { start, end, subjects } = this;
    const wasGrounded = subjects.grounded;
    this.duration = duration;
    vec2.copy(this.#speedBefore, subjects.speed);
    this.#facingBefore = subjects.facing;
    this.#turnTime[X] = this.#turnTime[Y] = this.#landTime = 0;
    if (!subjects.read(subject, duration)) return false;

    const drop = end[Y] - start[Y];
    if (!subjects.changes) {
      this.#findTurn(X);
      this.#findTurn(Y);
      if (subjects.grounded && !wasGrounded) {
        const fall = drop && drop / this.#fallSpeed;
        this.#landTime = fall >= 0 && fall < duration ? fall : duration;
      }
    }
    this.#fallSpeed = drop / duration;
    return true;
  }

  /** Collapses the path to its end point, after a teleport or a pause. */
  restart(): void {
    copySpread(this.subjects.before, this.subjects.after);
    this.#turnTime[X] = this.#turnTime[Y] = this.#landTime = this.#fallSpeed = 0;
    this.seek(0);
  }

  /** Returns the time of the first turn or landing after `time`, or `latest` if that is sooner. */
  nextChange(latest: number): number {
    const { time } = this;
    const turnTime = this.#turnTime;
    let next = this.#landTime > time ? Math.min(latest, this.#landTime) : latest;
    for (let axis = X; axis <= Y; axis++) {
      if (turnTime[axis] > time) next = Math.min(next, turnTime[axis]);
    }
    return next;
  }

  seek(time: number): void {
    const { start, now, end, duration, subjects } = this;
    const landTime = this.#landTime;
    this.time = time;
    this.#seekAlong(X);
    this.#seekAlong(Y);
    if (landTime && !this.#turnTime[Y]) {
      now[Y] = end[Y] + (start[Y] - end[Y]) * Math.max(1 - time / landTime, 0);
      const fall = time < landTime ? (end[Y] - start[Y]) / landTime : 0;
      if (Number.isNaN(subjects.speed[Y])) this.speed[Y] = clamp(fall, -HUGE, HUGE);
    }
    const left = time >= duration ? 0 : 1 - time / duration;
    vec2.lerp(this.extent, subjects.after.extent, subjects.before.extent, left);
    vec2.lerp(this.first, subjects.after.first, subjects.before.first, left);
    this.facing = time >= this.#turnTime[X] ? subjects.facing : this.#facingBefore;
    this.grounded = subjects.grounded && time >= landTime;
  }

  #findTurn(axis: number): void {
    const { start, end, duration } = this;
    const speed = this.subjects.speed[axis];
    const late = (end[axis] - start[axis] - speed * duration) / (this.#speedBefore[axis] - speed);
    if (late > 0 && late <= duration * 1.001) this.#turnTime[axis] = Math.min(late, duration);
  }

  #seekAlong(axis: number): void {
    const { start, now, end, time, duration } = this;
    const turnTime = this.#turnTime[axis];
    const before = this.#speedBefore[axis];
    const turned = time >= turnTime;
    const turn = turnTime ? start[axis] + before * turnTime : start[axis];
    const measured = (end[axis] - turn) / (duration - turnTime) || 0;
    if (time >= duration) now[axis] = end[axis];
    else now[axis] = turned ? turn + measured * (time - turnTime) : start[axis] + before * time;
    const reported = turned ? this.subjects.speed[axis] : before;
    this.speed[axis] = Number.isNaN(reported) ? clamp(measured, -HUGE, HUGE) : reported;
  }
}
