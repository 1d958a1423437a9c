import { lerp } from '../../../math/scalar.js';
import { soften } from './softness.js';

/** One axis of `subject-offset`, smoothed. */
export class SubjectOffset {
  value = 0;

  /** The requested offset at the start of this step and at its end. */
  #start = 0;
  #end = 0;
  #isChanging = false;

  restart(wanted: number): void {
    this.value = this.#start = this.#end = wanted;
    this.#isChanging = false;
  }

  /**
   * Begins a step with the option's current value. A single change applies from the step's start,
   * and changes in consecutive steps are interpolated, so the path is the same at any frame rate.
   */
  setGoal(wanted: number): void {
    const changes = wanted !== this.#end;
    this.#start = this.#isChanging ? this.#end : wanted;
    this.#end = wanted;
    this.#isChanging = changes;
  }

  /** Runs a substep whose middle lies at `share` of the step. */
  advance(share: number, softness: number, visible: number): void {
    this.value = soften(this.value, lerp(this.#start, this.#end, share), softness, 1e-6 * visible);
  }
}
