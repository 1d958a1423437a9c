import type { Context } from '../stages.js';
import { cloneState, copyState, type State } from '../state.js';
import { Flight } from './flight.js';

/** Seconds, or a function that is called on arrival and whose promise is awaited. */
export type Hold = number | (() => unknown);

/** Flies to a place, holds there, and comes back as a plain flight. */
export class Visit extends Flight {
  override readonly ownsGoal = false;
  #leg: 'out' | 'hold' | 'back' = 'out';
  readonly #secondsEachWay: number;

  constructor(
    context: Context,
    readonly place: State,
    duration: number,
    readonly hold: Hold,
  ) {
    super(context, cloneState(context.eased), duration);
    this.#secondsEachWay = duration;
  }

  override advance(dt: number): void {
    this.elapsed += dt;
    while (!this.ended && this.isTimeUp) {
      this.elapsed = Math.max(0, this.elapsed - this.duration);
      if (this.#leg === 'out') this.#arrive();
      else if (this.#leg === 'hold') this.#return();
      else this.end(true);
    }
    if (this.#leg !== 'hold' && !this.ended) this.ease();
  }

  override apply(state: State): void {
    if (this.#leg !== 'back') copyState(state, this.place);
    if (this.#leg !== 'hold') super.apply(state);
  }

  /** The page's story may hang on the hold function, so it runs even when nobody watches. */
  override skip(): void {
    super.skip();
    if (this.#leg === 'out') this.#arrive();
  }

  #arrive(): void {
    const { hold } = this;
    const { host } = this.context;
    this.#leg = 'hold';
    this.duration = typeof hold === 'number' ? hold : Infinity;
    if (typeof hold === 'number') return;
    // Called after the step, so that the function finds the camera at the place.
    Promise.resolve()
      .then(hold)
      .finally(() => (this.duration = this.elapsed))
      .catch((error: unknown) => host.report('hold', error));
  }

  #return(): void {
    this.#leg = 'back';
    this.duration = this.#secondsEachWay;
    this.context.confine(copyState(this.from, this.place));
  }
}
