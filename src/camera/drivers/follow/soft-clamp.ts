import { clamp, lerp } from '../../../math/scalar.js';
import { HANDOVER_TIME } from './softness.js';

/**
 * Clamps a value between `low` and `high`. A value that is already outside is only kept from
 * getting further out, and at first loosely, so that the clamp never causes a cut or a jolt.
 */
export class SoftClamp {
  low = -Infinity;
  high = Infinity;
  /** How far outside the value may be. */
  excess = 0;
  /** How firmly a value that is outside is held. It rises from 0 to 1 through a handover. */
  stiffness = 1;

  loosen(): void {
    this.stiffness = 0;
  }

  /** Sets `excess` so that `value` is allowed, however far outside it is. */
  allow(value: number): void {
    this.excess = this.outside(value);
  }

  /** Returns how far outside the range a value is, or 0 if that is only a rounding error. */
  outside(value: number): number {
    const distance = Math.max(this.low - value, value - this.high);
    return distance > 1e-9 * (Math.abs(value) + 1e-3) ? distance : 0;
  }

  hold(value: number, dt: number): number {
    const { excess } = this;
    this.stiffness = Math.min(this.stiffness + dt / HANDOVER_TIME, 1);
    const held = clamp(value, this.low - excess, this.high + excess);
    return excess ? lerp(value, held, this.stiffness) : held;
  }
}
