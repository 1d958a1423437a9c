import { clamp } from '../../../math/scalar.js';
import { SoftClamp } from './soft-clamp.js';

/**
 * The range in which a value keeps the subject on screen. It is the last clamp of a substep, and a
 * hard one. It only holds a value that is inside already, so one that starts outside can ease in.
 */
export class ViewEdges {
  readonly #range = new SoftClamp();
  #isHolding = false;
  #isOn = true;

  setRange(low: number, high: number): void {
    this.#range.low = low;
    this.#range.high = high;
    this.#isOn = true;
  }

  /** Lets go of the value until the next `setRange`, because something may hide the subject. */
  turnOff(): void {
    this.#isOn = this.#isHolding = false;
  }

  outside(value: number): number {
    return this.#range.outside(value);
  }

  /** Takes hold of the value if it is inside, and otherwise lets go of it. */
  note(value: number): void {
    this.#isHolding = this.#isOn && !this.outside(value);
  }

  hold(value: number): number {
    return this.#isHolding ? clamp(value, this.#range.low, this.#range.high) : value;
  }
}
