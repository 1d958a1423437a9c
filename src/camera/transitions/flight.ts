import { easeInOut, type Easing } from '../../math/easing.js';
import { finite } from '../../options/numbers.js';
import type { Context, Transition } from '../stages.js';
import { mixStates, type State } from '../state.js';
import { Timed } from '../timed.js';

/** A timed passage from a fixed state to wherever the camera would otherwise be. */
export class Flight extends Timed implements Transition {
  readonly ownsGoal: boolean = true;
  /** How much of the way is done. */
  progress = 0;
  /** World units to a pixel that a long flight adds at its middle. */
  arc = 0;

  constructor(
    readonly context: Context,
    readonly from: State,
    duration: number,
    readonly easing: Easing = easeInOut,
  ) {
    super(duration);
  }

  advance(dt: number): void {
    if (this.ended) return;
    this.elapsed += dt;
    if (this.isTimeUp) this.end(true);
    else this.ease();
  }

  apply(state: State): void {
    const { from, progress } = this;
    const arc = 4 * this.arc * Math.max(0, progress * (1 - progress));
    const span = (1 - progress) / from.zoom + progress / state.zoom + arc;
    const zoomStays = !arc && from.zoom === state.zoom;
    // An easing that overshoots would otherwise take 1 / zoom through 0.
    const least = 0.5 / Math.max(from.zoom, state.zoom);
    mixStates(state, from, state, progress);
    if (!zoomStays) state.zoom = 1 / Math.max(span, least);
  }

  skip(): void {
    this.end(true);
  }

  protected ease(): void {
    try {
      this.progress = finite('the result of easing', this.easing(this.elapsed / this.duration));
    } catch (error) {
      this.end(false);
      this.context.host.report('easing', error);
    }
  }
}
