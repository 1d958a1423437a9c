import { easeInOut, type Easing } from '../../math/easing.js';
import { clamp } from '../../math/scalar.js';
import { finite } from '../../options/numbers.js';
import type { Context, Transition } from '../stages.js';
import { addStates, cloneState } from '../state.js';
import type { ReadonlyOffset, ReadonlyState, State } from '../state.js';
import { Timed } from '../timed.js';
import { JoinOffset } from './join-offset.js';
import { displace, lengthOf, offsetBetween, scaleOffset, wayBetween } from './offset.js';
import { MOMENT } from './velocity-tracker.js';

/** Seconds in which the velocity that the camera brings along comes to a halt. */
const SHORTEST_COAST = 0.13;
const LONGEST_COAST = 0.55;

/** A gap that opens near the end gets so many seconds a view to close, up to the longest. */
const CLOSING_TIME = 2;
const LONGEST_CLOSING = 0.3;
/** A destination that keeps moving can't put the arrival off by more seconds than this. */
const OVERTIME = 1;

/** Views that are only rounding. */
export const NO_WAY = 1e-9;

/** A timed way that the camera joins where it is, and with the velocity that it has. */
export abstract class TimedTransition extends Timed implements Transition {
  abstract readonly ownsGoal: boolean;

  /** How much of the way is done, now and in a moment. */
  #progress = 0;
  #nextProgress = 0;
  #joinOffset: JoinOffset | null = null;
  /** The velocity to set off with, until time has passed. */
  #takeOff: ReadonlyOffset | null;

  constructor(
    readonly context: Context,
    duration: number,
    velocity: ReadonlyOffset,
    readonly easing: Easing = easeInOut,
  ) {
    super(duration);
    this.#takeOff = velocity;
  }

  advance(dt: number): void {
    this.elapsed += dt;
    if (this.#joinOffset) this.#joinOffset.elapsed += dt;
    if (dt) this.#takeOff = null;
  }

  apply(state: State, inAMoment = false): void {
    this.trace(state, inAMoment ? this.#nextProgress : this.#progress);
    this.#joinOffset?.apply(state, inAMoment ? MOMENT : 0);
  }

  join(otherwise: ReadonlyState, velocity: ReadonlyOffset): void {
    const { context } = this;
    if (this.ended || (!this.#takeOff && this.#isOnCourse(otherwise))) return;
    this.plan();
    const [onWay, nextOnWay] = [cloneState(otherwise), cloneState(otherwise)];
    this.trace(onWay, this.#progress);
    this.trace(nextOnWay, this.#nextProgress);

    // Before the first step there is no picture to go on from.
    const now = cloneState(context.limited(context.started ? context.eased : onWay, 'shown'));
    const next = displace(cloneState(now), this.#takeOff ?? velocity, MOMENT, context);
    const gap = offsetBetween(onWay, now, context);
    const nextGap = offsetBetween(nextOnWay, next, context);
    const drift = scaleOffset(addStates(nextGap, nextGap, gap, -1), 1 / MOMENT);

    const seconds = this.#secondsToClose(lengthOf(gap));
    const coast = Math.min(seconds, this.#secondsToCoast(now, next, otherwise));
    this.#joinOffset = new JoinOffset(context, gap, drift, coast, seconds);
  }

  skip(): void {
    this.end(true);
  }

  abstract unwind(turns: ReadonlyState): void;

  /** Lays the way for the goal and the limits as they are. */
  protected abstract plan(): void;
  /** Whether the way as it was laid still leads where it should. */
  protected abstract get isPlanGood(): boolean;
  /** Turns where the camera would otherwise be into the point at a share of the way. */
  protected abstract trace(state: State, progress: number): void;

  /** Whether a gap is still closing, which may take longer than the way. */
  protected get isCatchingUp(): boolean {
    const joinOffset = this.#joinOffset;
    return joinOffset !== null && joinOffset.elapsed < joinOffset.duration - MOMENT;
  }

  /** Whether it stands still, for a time that may not be known. */
  protected get isHolding(): boolean {
    return false;
  }

  protected ease(): void {
    try {
      this.#progress = this.#progressAt(this.elapsed);
      this.#nextProgress = this.#progressAt(this.elapsed + MOMENT);
    } catch (error) {
      this.end(false);
      this.context.host.report('easing', error);
    }
  }

  #progressAt(time: number): number {
    if (time >= this.duration) return 1;
    return finite('the result of easing', this.easing(time / this.duration));
  }

  #isOnCourse(otherwise: ReadonlyState): boolean {
    const state = cloneState(otherwise);
    this.apply(state);
    const { context } = this;
    const shown = context.limited(state, 'shown');
    return this.isPlanGood && wayBetween(shown, context.eased, context) < NO_WAY;
  }

  #secondsToClose(gap: number): number {
    const left = this.duration - this.elapsed;
    const needed = Math.min(gap * CLOSING_TIME, LONGEST_CLOSING, left + OVERTIME);
    return this.isHolding ? needed : Math.max(left, needed);
  }

  /** A camera that is heading for the end already brakes in time not to pass it. */
  #secondsToCoast(now: ReadonlyState, next: ReadonlyState, otherwise: ReadonlyState): number {
    const end = cloneState(otherwise);
    this.trace(end, 1);
    const way = wayBetween(now, end, this.context);
    const closing = (way - wayBetween(next, end, this.context)) / MOMENT;
    // In this time it coasts a third of the way.
    const seconds = closing > 0 ? ((2 / 3) * way) / closing : Infinity;
    return clamp(seconds, SHORTEST_COAST, LONGEST_COAST);
  }
}
