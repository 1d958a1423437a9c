import type { Easing } from '../../math/easing.js';
import type { Context } from '../stages.js';
import { addStates, cloneState, sameState } from '../state.js';
import type { ReadonlyOffset, ReadonlyState, State } from '../state.js';
import { NO_OFFSET } from './offset.js';
import { NEGLIGIBLE_DISTANCE, TimedTransition } from './timed-transition.js';
import { Path } from './path.js';

/** The default duration in seconds, and what `auto` gives for a distance of one view width. */
export const USUAL_DURATION = 0.6;

export interface FlightStyle {
  duration: number | 'auto';
  easing?: Easing;
  /** Whether a long flight zooms out and back in. The default is the space's `arcs`. */
  arc?: boolean;
}

/**
 * Returns the `auto` duration for a distance in view widths. The square root keeps a short flight
 * from being over before it is seen.
 */
function secondsFor(distance: number): number {
  return distance < NEGLIGIBLE_DISTANCE ? 0 : USUAL_DURATION * Math.log2(1 + Math.sqrt(distance));
}

/** A timed transition from the pose to the goal, through any number of stops. */
export class Flight extends TimedTransition {
  readonly ownsGoal = true;

  readonly #stops: State[];
  #path: Path | null = null;

  constructor(
    context: Context,
    via: readonly State[],
    readonly style: FlightStyle,
    velocity: ReadonlyOffset,
  ) {
    const { duration, easing } = style;
    // A custom easing sets the starting speed, so the camera's velocity is then ignored.
    super(context, duration === 'auto' ? 0 : duration, easing ? NO_OFFSET : velocity, easing);
    this.#stops = [cloneState(context.eased), ...via];
    if (!duration || context.host.prefersReducedMotion()) this.end(true);
  }

  override advance(dt: number): void {
    if (this.ended) return;
    super.advance(dt);
    if (this.isTimeUp && !this.isCatchingUp) this.end(true);
    else this.ease();
  }

  unwind(turns: ReadonlyState): void {
    for (const stop of this.#stops) addStates(stop, stop, turns);
  }

  protected plan(): void {
    const { context, style } = this;
    const arcs = style.arc ?? context.space.arcs;
    this.#path = new Path(context, [...this.#stops, context.goal], arcs);
    if (style.duration !== 'auto' || this.elapsed) return;
    this.duration = secondsFor(this.#path.straightLength);
    if (!this.duration) this.end(true);
  }

  protected get isPlanGood(): boolean {
    return sameState(this.#path!.end, this.context.goal);
  }

  protected trace(state: State, progress: number): void {
    this.#path!.at(state, progress);
  }
}
