import type { Context } from '../stages.js';
import { copyState, createState, sameState, type ReadonlyOffset, type State } from '../state.js';
import { displacementBetween, NO_OFFSET, scaleOffset } from './offset.js';

/** The time step, in seconds, for finding a velocity by finite differences. */
export const MOMENT = 1e-5;

/** Tracks the velocity of the eased state, as an offset per second. */
export class VelocityTracker {
  readonly #before = createState();
  readonly #after = createState();
  /** The length of the last step, or 0 if the camera has stood still since. */
  #dt = 0;
  #stepsSinceGoalChange = 0;

  /** `peek` writes the state that damping and any transition give `later` seconds from now. */
  constructor(
    readonly context: Context,
    readonly peek: (state: State, later: number) => void,
  ) {}

  /** The average velocity over the last step. */
  get measured(): ReadonlyOffset {
    if (!this.#dt) return NO_OFFSET;
    return scaleOffset(displacementBetween(this.#before, this.#after, this.context), 1 / this.#dt);
  }

  /**
   * The instantaneous velocity, which is the same at any frame rate. Where the motion can't be
   * predicted, as under input or a driver, it falls back to `measured`.
   */
  get velocity(): ReadonlyOffset {
    const { context } = this;
    // Under input in every frame, the camera moves faster on average than damping has it moving at
    // the end of a frame, so the measured velocity is the better one.
    const isPredictable = this.#stepsSinceGoalChange > 1 && !context.isSteering;
    if (!isPredictable && !context.transition?.ownsGoal) return this.measured;
    const [now, next] = [0, MOMENT].map((later) => {
      const state = createState();
      this.peek(state, later);

      return state;
    });
    const isAdjustedByDriver = !sameState(now, context.eased);
    return isAdjustedByDriver
      ? this.measured
      : scaleOffset(displacementBetween(now, next, context), 1 / MOMENT);
  }

  beginStep(dt: number): void {
    if (!dt) return;
    copyState(this.#before, this.context.eased);
    this.#dt = dt;
    this.#stepsSinceGoalChange++;
  }

  endStep(dt: number): void {
    if (!dt) return;
    const { eased, busy, isSteering, host } = this.context;
    copyState(this.#after, eased);
    if (!busy && !isSteering && !host.isHeld()) this.halt();
  }

  /** Notes that the goal has been recomputed, so the motion can't be predicted for a while. */
  noteGoalChange(): void {
    this.#stepsSinceGoalChange = 0;
  }

  /** Sets the measured velocity to 0, so that a jump doesn't count as movement. */
  halt(): void {
    this.#dt = 0;
  }
}
