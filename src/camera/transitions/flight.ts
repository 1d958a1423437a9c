import { easeInOut, type Easing } from '../../math/easing.js';
import { finite } from '../../options/numbers.js';
import type { Host } from '../host.js';
import type { Motion } from './ease.js';
import { CHANNELS, copyState, type State, ZOOM } from '../state.js';

/** Seconds, or a function that is called on arrival and whose promise is awaited. */
export type Hold = number | (() => unknown);

/** Something that takes time, with a promise that tells whether it ran to its end. */
export class Timed {
  elapsed = 0;
  ended = false;
  #resolve!: (arrived: boolean) => void;
  readonly promise = new Promise<boolean>((resolve) => (this.#resolve = resolve));

  constructor(public duration: number) {}

  end(arrived: boolean): void {
    this.ended = true;
    this.#resolve(arrived);
  }

  /** Adds the step, and says whether time is up. The margin absorbs the rounding in summed steps. */
  protected elapse(motion: Motion): boolean {
    return (this.elapsed += motion.dt) >= this.duration - 1e-9;
  }
}

/** A timed passage from a fixed state to wherever the camera would otherwise be. */
export class Move extends Timed {
  /** How much of the way is done. */
  progress = 0;
  /** World units to a pixel that a long 2D flight adds at its middle. */
  arc = 0;
  /** Whether the destination is the goal, which following must then leave alone. */
  ownsGoal = true;

  constructor(
    readonly from: State,
    duration: number,
    readonly easing: Easing = easeInOut,
  ) {
    super(duration);
  }

  advance(motion: Motion, host: Host): void {
    if (this.ended) return;
    if (this.elapse(motion)) this.end(true);
    else this.ease(host);
  }

  /** Turns the destination in `state` into the present point of the way. */
  apply(state: State): void {
    const { from, progress } = this;
    const arc = 4 * this.arc * Math.max(0, progress * (1 - progress));
    const span = (1 - progress) / from[ZOOM] + progress / state[ZOOM] + arc;
    const zoomStays = !arc && from[ZOOM] === state[ZOOM];
    // An easing that overshoots would otherwise take 1 / zoom through 0.
    const least = 0.5 / Math.max(from[ZOOM], state[ZOOM]);
    for (let channel = 0; channel < CHANNELS; channel++) {
      state[channel] += (from[channel] - state[channel]) * (1 - progress);
    }
    if (!zoomStays) state[ZOOM] = 1 / Math.max(span, least);
  }

  protected ease(host: Host): void {
    try {
      this.progress = finite('the result of easing', this.easing(this.elapsed / this.duration));
    } catch (error) {
      this.end(false);
      host.report('easing', error);
    }
  }
}

/** Flies to a place, holds there, and comes back as a plain move. */
export class Visit extends Move {
  override ownsGoal = false;
  leg: 'out' | 'hold' | 'back' = 'out';
  readonly #flight: number;

  constructor(
    from: State,
    readonly place: State,
    duration: number,
    readonly hold: Hold,
  ) {
    super(from, duration);
    this.#flight = duration;
  }

  override advance(motion: Motion, host: Host): void {
    this.elapse(motion);
    while (!this.ended && this.elapsed >= this.duration - 1e-9) {
      this.elapsed = Math.max(0, this.elapsed - this.duration);
      if (this.leg === 'out') this.arrive(host);
      else if (this.leg === 'hold') this.#return(motion);
      else this.end(true);
    }
    if (this.leg !== 'hold' && !this.ended) this.ease(host);
  }

  override apply(state: State): void {
    if (this.leg !== 'back') copyState(state, this.place);
    if (this.leg !== 'hold') super.apply(state);
  }

  arrive(host: Host): void {
    const { hold } = this;
    this.leg = 'hold';
    this.duration = typeof hold === 'number' ? hold : Infinity;
    if (typeof hold === 'number') return;
    // Called after the step, so that the function finds the camera at the place.
    Promise.resolve()
      .then(hold)
      .finally(() => (this.duration = this.elapsed))
      .catch((error: unknown) => host.report('hold', error));
  }

  #return(motion: Motion): void {
    this.leg = 'back';
    this.duration = this.#flight;
    motion.rules.confine(copyState(this.from, this.place));
  }
}
