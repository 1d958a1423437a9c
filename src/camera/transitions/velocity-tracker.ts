import type { Context } from '../stages.js';
import { copyState, createState, sameState, type ReadonlyOffset, type State } from '../state.js';
import { courseBetween, NO_OFFSET, scaleOffset } from './offset.js';

/** Seconds over which a velocity is taken as constant. */
export const MOMENT = 1e-5;

/** Knows how fast the eased state moves, as an offset a second. */
export class VelocityTracker {
  readonly #before = createState();
  readonly #after = createState();
  /** The length of the last step, or 0 if the camera has stood still since. */
  #dt = 0;
  #stepsLeftAlone = 0;

  /** `peek` writes where easing and a transition have the camera now, or in a moment. */
  constructor(
    readonly context: Context,
    readonly peek: (state: State, later: number) => void,
  ) {}

  /** Over the last step. */
  get measured(): ReadonlyOffset {
    if (!this.#dt) return NO_OFFSET;
    return scaleOffset(courseBetween(this.#before, this.#after, this.context), 1 / this.#dt);
  }

  /** At this instant if that can be foreseen, and so the same at any frame rate. */
  get velocity(): ReadonlyOffset {
    const { context } = this;
    // Input that comes in every frame makes easing faster than it is at the frame's end.
    const isLeftAlone = this.#stepsLeftAlone > 1 && !context.isSteering;
    if (!isLeftAlone && !context.transition?.ownsGoal) return this.measured;
    const [now, next] = [0, MOMENT].map((later) => {
      const state = createState();
      this.peek(state, later);

      return state;
    });
    const isEscorted = !sameState(now, context.eased);
    return isEscorted ? this.measured : scaleOffset(courseBetween(now, next, context), 1 / MOMENT);
  }

  beginStep(dt: number): void {
    if (!dt) return;
    copyState(this.#before, this.context.eased);
    this.#dt = dt;
    this.#stepsLeftAlone++;
  }

  endStep(dt: number): void {
    if (!dt) return;
    const { eased, busy, isSteering, host } = this.context;
    copyState(this.#after, eased);
    if (!busy && !isSteering && !host.isHeld()) this.halt();
  }

  /** The goal has been derived anew. */
  disturb(): void {
    this.#stepsLeftAlone = 0;
  }

  /** What a cut moves is no velocity. */
  halt(): void {
    this.#dt = 0;
  }
}
