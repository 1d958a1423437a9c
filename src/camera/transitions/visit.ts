import type { Context } from '../stages.js';
import { addStates, cloneState, copyState } from '../state.js';
import type { ReadonlyOffset, ReadonlyState, State } from '../state.js';
import { growthBetween } from './offset.js';
import { TimedTransition } from './timed-transition.js';
import { mixEvenly } from './straight.js';

/** Seconds, or a function that is called on arrival and whose promise is awaited. */
export type Hold = number | (() => unknown);

/** Goes straight to a destination, holds there, and comes back to wherever the camera would be. */
export class Visit extends TimedTransition {
  readonly ownsGoal = false;
  protected readonly isPlanGood = true;

  #part: 'out' | 'hold' | 'back' = 'out';
  readonly #from: State;
  readonly #secondsEachWay: number;

  constructor(
    context: Context,
    readonly destination: State,
    duration: number,
    readonly hold: Hold,
    velocity: ReadonlyOffset,
  ) {
    super(context, duration, velocity);
    this.#from = cloneState(context.eased);
    this.#secondsEachWay = duration;
  }

  get isReturning(): boolean {
    return this.#part === 'back';
  }

  override advance(dt: number): void {
    super.advance(dt);
    while (!this.ended && this.isTimeUp && !(this.#part === 'back' && this.isCatchingUp)) {
      this.elapsed = Math.max(0, this.elapsed - this.duration);
      if (this.#part === 'out') this.#arrive();
      else if (this.#part === 'hold') this.#return();
      else this.end(true);
    }
    if (!this.ended) this.ease();
  }

  /**
   * The page's logic may depend on the hold function, so it is called even if the visit is skipped.
   */
  override skip(): void {
    super.skip();
    if (this.#part === 'out') this.#arrive();
  }

  unwind(turns: ReadonlyState): void {
    for (const state of [this.#from, this.destination]) addStates(state, state, turns);
  }

  protected override get isHolding(): boolean {
    return this.#part === 'hold';
  }

  protected plan(): void {
    copyState(this.destination, this.context.limited(this.destination));
  }

  protected trace(state: State, progress: number): void {
    const { context, destination } = this;
    const isBack = this.#part === 'back';
    copyState(state, isBack ? context.limited(state, 'shown') : destination);
    if (this.isHolding) return;
    const from = isBack ? destination : this.#from;
    mixEvenly(state, from, state, progress, growthBetween(from, state, context), context);
  }

  #arrive(): void {
    const { hold } = this;
    const { host } = this.context;
    this.#part = 'hold';
    this.duration = typeof hold === 'number' ? hold : Infinity;
    if (typeof hold === 'number') return;
    // The function is called after the step, so that it sees the camera at the destination.
    Promise.resolve()
      .then(hold)
      .finally(() => (this.duration = this.elapsed))
      .catch((error: unknown) => host.report('hold', error));
  }

  #return(): void {
    this.#part = 'back';
    this.duration = this.#secondsEachWay;
  }
}
