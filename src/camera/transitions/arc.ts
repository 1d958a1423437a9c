import { lerp } from '../../math/scalar.js';

/** ρ², by which van Wijk and Nuij weigh panning against zooming. */
const PAN_WEIGHT = 2;

/**
 * The path that zooms out and back in with the shortest perceived length, from "Smooth and
 * efficient zooming and panning" (van Wijk and Nuij, 2003). Lengths are in widths of the first
 * view.
 */
export class Arc {
  readonly #first: number;
  readonly #last: number;

  constructor(distance: number, lastWidth: number) {
    const reach = PAN_WEIGHT * distance;
    const widening = lastWidth ** 2 - 1;
    this.#first = -Math.asinh((widening + reach ** 2) / (2 * reach));
    this.#last = -Math.asinh((widening - reach ** 2) / (2 * reach * lastWidth));
  }

  widthAt(share: number): number {
    return Math.cosh(this.#first) / Math.cosh(lerp(this.#first, this.#last, share));
  }

  /**
   * Returns the fraction of the pan that is done at `share` of the arc. This form of the formula
   * stays exact over long distances.
   */
  alongAt(share: number): number {
    const [first, last] = [this.#first, this.#last];
    const now = lerp(first, last, share);
    return (Math.sinh(now - first) / Math.sinh(last - first)) * (Math.cosh(last) / Math.cosh(now));
  }
}
