import { easeInOut, type Easing } from '../../math/easing.js';
import { clamp } from '../../math/scalar.js';
import { finite } from '../../options/numbers.js';
import type { Context, Transition } from '../stages.js';
import { addStates, cloneState } from '../state.js';
import type { ReadonlyOffset, ReadonlyState, State } from '../state.js';
import { Timed } from '../timed.js';
import { JoinOffset } from './join-offset.js';
import { displace, lengthOf, offsetBetween, scaleOffset, distanceBetween } from './offset.js';
import { MOMENT } from './velocity-tracker.js';

/** The range of times, in seconds, in which the camera's initial velocity slows to a halt. */
const SHORTEST_COAST = 0.13;
const LONGEST_COAST = 0.55;

/**
 * A gap between pose and path that opens near the end gets `CLOSING_TIME` seconds per view width to
 * close, but at most `LONGEST_CLOSING` seconds.
 */
const CLOSING_TIME = 2;
const LONGEST_CLOSING = 0.3;
/** The most seconds by which a destination that keeps moving can delay the arrival. */
const OVERTIME = 1;

/** A distance, in view widths, below which a difference is only rounding error. */
export const NEGLIGIBLE_DISTANCE = 1e-9;

/**
 * The base class of flights and visits: a timed path that the camera joins from its current pose
 * and at its current velocity.
 */
export abstract class TimedTransition extends Timed implements Transition {
  abstract readonly ownsGoal: boolean;

  /** The fraction of the path that is done, now and `MOMENT` seconds from now. */
  #progress = 0;
  #nextProgress = 0;
  #joinOffset: JoinOffset | null = null;
  /** The velocity to start with. Null once any time has passed. */
  #initialVelocity: ReadonlyOffset | null;

  constructor(
    readonly context: Context,
    duration: number,
    velocity: ReadonlyOffset,
    readonly easing: Easing = easeInOut,
  ) {
    super(duration);
    this.#initialVelocity = velocity;
  }

  advance(dt: number): void {
    this.elapsed += dt;
    if (this.#joinOffset) this.#joinOffset.elapsed += dt;
    if (dt) this.#initialVelocity = null;
  }

  apply(state: State, looksAhead = false): void {
    this.trace(state, looksAhead ? this.#nextProgress : this.#progress);
    this.#joinOffset?.apply(state, looksAhead ? MOMENT : 0);
  }

  join(baseState: ReadonlyState, velocity: ReadonlyOffset): void {
    const { context } = this;
    if (this.ended || (!this.#initialVelocity && this.#isOnPath(baseState))) return;
    this.plan();
    const [onPath, nextOnPath] = [cloneState(baseState), cloneState(baseState)];
    this.trace(onPath, this.#progress);
    this.trace(nextOnPath, this.#nextProgress);

    // Before the first step nothing has been shown, so the camera starts on the path itself.
    const now = cloneState(context.limited(context.started ? context.eased : onPath, 'shown'));
    const next = displace(cloneState(now), this.#initialVelocity ?? velocity, MOMENT, context);
    const gap = offsetBetween(onPath, now, context);
    const nextGap = offsetBetween(nextOnPath, next, context);
    const drift = scaleOffset(addStates(nextGap, nextGap, gap, -1), 1 / MOMENT);

    const seconds = this.#secondsToClose(lengthOf(gap));
    const coast = Math.min(seconds, this.#secondsToCoast(now, next, baseState));
    this.#joinOffset = new JoinOffset(context, gap, drift, coast, seconds);
  }

  skip(): void {
    this.end(true);
  }

  abstract unwind(turns: ReadonlyState): void;

  /** Computes the path for the current goal and limits. */
  protected abstract plan(): void;
  /** Whether the path that `plan` computed still ends at the right destination. */
  protected abstract get isPlanGood(): boolean;
  /**
   * Takes in `state` the pose that the camera would have without the transition, and overwrites it
   * with the point at `progress` along the path.
   */
  protected abstract trace(state: State, progress: number): void;

  /** Whether the join offset is still fading, which may go on after the path's time is up. */
  protected get isCatchingUp(): boolean {
    const joinOffset = this.#joinOffset;
    return joinOffset !== null && joinOffset.elapsed < joinOffset.duration - MOMENT;
  }

  /** Whether the transition is paused at a place, for a time that may not be known yet. */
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

  #isOnPath(baseState: ReadonlyState): boolean {
    const state = cloneState(baseState);
    this.apply(state);
    const { context } = this;
    const shown = context.limited(state, 'shown');
    return this.isPlanGood && distanceBetween(shown, context.eased, context) < NEGLIGIBLE_DISTANCE;
  }

  #secondsToClose(gap: number): number {
    const left = this.duration - this.elapsed;
    const needed = Math.min(gap * CLOSING_TIME, LONGEST_CLOSING, left + OVERTIME);
    return this.isHolding ? needed : Math.max(left, needed);
  }

  /**
   * Returns the seconds in which the initial velocity slows to a halt. A camera that is already
   * heading for the destination brakes soon enough not to pass it.
   */
  #secondsToCoast(now: ReadonlyState, next: ReadonlyState, baseState: ReadonlyState): number {
    const end = cloneState(baseState);
    this.trace(end, 1);
    const distance = distanceBetween(now, end, this.context);
    const closing = (distance - distanceBetween(next, end, this.context)) / MOMENT;
    // Braking evenly over this time covers a third of the distance.
    const seconds = closing > 0 ? ((2 / 3) * distance) / closing : Infinity;
    return clamp(seconds, SHORTEST_COAST, LONGEST_COAST);
  }
}
