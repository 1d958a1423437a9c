import { clamp, lerp } from '../../../math/scalar.js';
import { HANDOVER_TIME } from './softness.js';

/**
 * Keeps a value from `low` to `high`. One that is outside already is only kept from getting
 * further out, and at first loosely: a broken rule is never mended by a cut or a jolt.
 */
export class SoftClamp {
  low = -Infinity;
  high = Infinity;
  /** How far outside the value may be. */
  excess = 0;
  /** How firmly a value that is outside is held. It rises from 0 to 1 through a handover. */
  grip = 1;

  loosen(): void {
    this.grip = 0;
  }

  /** Accepts a value, however far out it is. */
  allow(value: number): void {
    this.excess = this.outside(value);
  }

  /** How far out a value is, by more than a rounding error. */
  outside(value: number): number {
    const distance = Math.max(this.low - value, value - this.high);
    return distance > 1e-9 * (Math.abs(value) + 1e-3) ? distance : 0;
  }

  hold(value: number, dt: number): number {
    const { excess } = this;
    this.grip = Math.min(this.grip + dt / HANDOVER_TIME, 1);
    const held = clamp(value, this.low - excess, this.high + excess);
    return excess ? lerp(value, held, this.grip) : held;
  }
}
