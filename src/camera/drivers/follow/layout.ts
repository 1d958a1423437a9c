import { lagRate } from '../../../math/easing.js';
import { clamp } from '../../../math/scalar.js';
import type { Size, Vec2 } from '../../../math/types.js';
import type { followOptions } from '../../../options/follow.js';
import { type Measure, measure } from '../../../options/length.js';
import type { Values } from '../../../options/table.js';
import type { FollowAxis } from './axis.js';
import type { Heading } from './look-ahead.js';

export type FollowOptions = Values<typeof followOptions>;

/**
 * The follow options as distances in the world, at any visible size. Each box lies within the next,
 * or they would pull against each other and never rest: focus area, panic lines, safe margin.
 */
export class FollowLayout {
  /** For x and y, the decay a second of the gap to the goal. */
  readonly rates: Vec2;
  readonly #panicRate: number;
  readonly #lookAheadTime: number;
  /** For x and y. */
  readonly #focus: Measure[];
  readonly #maxSpeed: Measure[];
  /** From the top and from the bottom. */
  readonly #panicLines: Measure[];
  readonly #safeMargin: Measure;
  readonly #lookAhead: Measure;
  readonly #maxLookAhead: Measure;

  constructor(options: FollowOptions) {
    this.rates = [lagRate(options.lag[0]), lagRate(options.lag[1])];
    this.#panicRate = lagRate(options.panicLag);
    this.#lookAheadTime = options.lookAheadTime;
    this.#focus = options.focusArea.map(measure);
    this.#maxSpeed = options.maxSpeed.map(measure);
    this.#panicLines = options.panicLines.map(measure);
    this.#safeMargin = measure(options.safeMargin);
    this.#lookAhead = measure(options.lookAhead);
    this.#maxLookAhead = measure(options.maxLookAhead);
  }

  focusSize({ width, height }: Size): Size {
    return { width: this.#focus[0](width), height: this.#focus[1](height) };
  }

  /** How far the focus area lies behind the centre. */
  shift({ vx, facing }: Heading, width: number): number {
    const cap = this.#maxLookAhead(width) + this.#focus[0](width) / 2 + this.#trail(vx);
    return clamp(facing * this.#lookAhead(width) + vx * this.#lookAheadTime, -cap, cap);
  }

  /** How far from the centre the safe margin begins, along a side of that length. */
  safeReach(side: number): number {
    return Math.max(side / 2 - this.#safeMargin(side), 0);
  }

  /** How far below the centre a panic line lies. Lines that would cross meet in between. */
  panicLine(which: 'top' | 'bottom', height: number): number {
    const top = this.#panicLines[0](height);
    const bottom = this.#panicLines[1](height);
    const between = Math.max(height - top - bottom, 0);
    const safe = this.safeReach(height);
    return clamp((top - bottom + (which === 'top' ? -between : between)) / 2, -safe, safe);
  }

  layAcross(x: FollowAxis, width: number, heading: Heading): void {
    const halfFocus = this.#focus[0](width) / 2;
    const shift = this.shift(heading, width);
    x.rate = this.rates[0];
    x.maxSpeed = this.#maxSpeed[0](width);
    x.safe = this.safeReach(width);
    const furthest = x.safe + this.#trail(heading.vx);
    x.behind = clamp(shift - halfFocus, -furthest, furthest);
    x.ahead = clamp(shift + halfFocus, -furthest, furthest);
  }

  layDown(y: FollowAxis, height: number, grounded: boolean, panicGain: number): void {
    const reach = grounded ? this.#focus[1](height) / 2 : Infinity;
    y.rate = this.rates[1];
    y.maxSpeed = this.#maxSpeed[1](height);
    y.safe = this.safeReach(height);
    y.panicBehind = -this.panicLine('bottom', height);
    y.panicAhead = -this.panicLine('top', height);
    y.panicRate = this.#panicRate * panicGain;
    y.behind = clamp(-reach, y.panicBehind, y.panicAhead);
    y.ahead = clamp(reach, y.panicBehind, y.panicAhead);
  }

  /** How far the camera lags behind its goal in a steady run. */
  #trail(vx: number): number {
    return Math.abs(vx) / this.rates[0];
  }
}
