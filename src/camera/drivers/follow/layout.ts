import { lagRate } from '../../../math/easing.js';
import { clamp } from '../../../math/scalar.js';
import type { Vec2 } from '../../../math/types.js';
import { X, Y } from '../../../math/vectors.js';
import type { followOptions } from '../../../options/follow.js';
import { type Measure, measure } from '../../../options/length.js';
import type { Values } from '../../../options/table.js';
import type { FollowAxis } from './axis.js';

export type FollowOptions = Values<typeof followOptions>;

/** The options that a `FollowLayout` is computed from. */
const RULES = [
  'focusArea',
  'lag',
  'maxSpeed',
  'lookAhead',
  'lookAheadAxes',
  'lookAheadTime',
  'maxLookAhead',
  'panicLines',
  'panicLag',
  'safeMargin',
  'groupMargin',
  'yUp',
] as const;

type Rules = Pick<FollowOptions, (typeof RULES)[number]>;

/** Margins leave a group at least this share of the view, or no zoom would be wide enough. */
const LEAST_FREE = 0.05;

/**
 * Returns the view length that fits `extent` on each side of its centre, plus a margin at each end.
 */
function sideAround(extent: number, margin: Measure): number {
  const fixed = margin(0);
  return (2 * (extent + fixed)) / Math.max(1 - 2 * (margin(1) - fixed), LEAST_FREE);
}

/**
 * Converts the follow options to world distances for any view size. The focus area is kept within
 * the panic lines, and those within the safe margin, or they would pull against each other and the
 * camera would never rest.
 */
export class FollowLayout {
  /**
   * For x and y: the lag as an exponential decay rate per second, and whether look-ahead applies.
   */
  readonly rates: Vec2;
  readonly leads: boolean[];
  readonly #rules: Rules;
  readonly #panicRate: number;
  /** The focus area's size and the maximum speed, each for x and y. */
  readonly #focus: Measure[];
  readonly #maxSpeed: Measure[];
  /** The panic lines' distances from the view's edges, at its smallest y and at its largest. */
  readonly #panicLines: Measure[];
  readonly #safeMargin: Measure;
  readonly #groupMargin: Measure;
  readonly #lookAhead: Measure;
  readonly #maxLookAhead: Measure;

  constructor(rules: Rules) {
    this.#rules = rules;
    this.rates = [lagRate(rules.lag[X]), lagRate(rules.lag[Y])];
    this.leads = [rules.lookAheadAxes !== 'y', rules.lookAheadAxes !== 'x'];
    this.#panicRate = lagRate(rules.panicLag);
    this.#focus = rules.focusArea.map(measure);
    this.#maxSpeed = rules.maxSpeed.map(measure);
    this.#panicLines = rules.panicLines.map(measure);
    if (rules.yUp) this.#panicLines.reverse();
    this.#safeMargin = measure(rules.safeMargin);
    this.#groupMargin = measure(rules.groupMargin);
    this.#lookAhead = measure(rules.lookAhead);
    this.#maxLookAhead = measure(rules.maxLookAhead);
  }

  isMadeOf(rules: Rules): boolean {
    return RULES.every((name) => `${rules[name]}` === `${this.#rules[name]}`);
  }

  /** The side of the view that percentages of look-ahead refer to. */
  leadingSide(view: Vec2): number {
    return this.leads[Y] ? Math.min(view[X], view[Y]) : view[X];
  }

  focusReach(index: number, view: Vec2): number {
    return this.#focus[index](view[index]) / 2;
  }

  /** Returns the look-ahead distance, by which the focus area lies behind the view's centre. */
  shift({ index, look }: FollowAxis, view: Vec2): number {
    if (!this.leads[index]) return 0;
    const side = this.leadingSide(view);
    const trail = Math.abs(look.speed) / this.rates[index];
    const cap = this.#maxLookAhead(side) + this.focusReach(index, view) + trail;
    const shift = look.facing * this.#lookAhead(side) + look.speed * this.#rules.lookAheadTime;
    return clamp(shift, -cap, cap);
  }

  /** How far from the centre the safe margin begins, along a side of that length. */
  safeReach(side: number): number {
    return Math.max(side / 2 - this.#safeMargin(side), 0);
  }

  groupReach(side: number): number {
    return clamp(side / 2 - this.#groupMargin(side), 0, this.safeReach(side));
  }

  /**
   * Returns the smallest 1 / zoom at which a group clears the safe margin, or with `both` the group
   * margin too.
   */
  inverseZoomFor(extent: Vec2, pixels: Vec2, margins: 'safe' | 'both'): number {
    let inverseZoom = 0;
    for (let index = X; index <= Y; index++) {
      const safe = sideAround(extent[index], this.#safeMargin);
      const side = margins === 'safe' ? safe : sideAround(extent[index], this.#groupMargin);
      inverseZoom = Math.max(inverseZoom, Math.max(side, safe) / pixels[index]);
    }
    return inverseZoom;
  }

  /** The y of a panic line, from the centre. Lines that would cross meet in between. */
  panicLine(which: 'low' | 'high', height: number): number {
    const low = this.#panicLines[0](height);
    const high = this.#panicLines[1](height);
    const between = Math.max(height - low - high, 0);
    const safe = this.safeReach(height);
    return clamp((low - high + (which === 'low' ? -between : between)) / 2, -safe, safe);
  }

  /** Sets an axis's rates and its allowed distances from the subject, for a view of size `view`. */
  configureAxis(axis: FollowAxis, view: Vec2, grounded: boolean, isGroup: boolean): void {
    const { index } = axis;
    const side = view[index];
    axis.rate = this.rates[index];
    axis.maxSpeed = this.#maxSpeed[index](side);
    axis.safe = Math.max(this.safeReach(side) - axis.extent, 0);

    const reach = grounded || index === X ? this.focusReach(index, view) : Infinity;
    const lowerLine = index === X ? -Infinity : -this.panicLine('high', side);
    const upperLine = index === X ? Infinity : -this.panicLine('low', side);
    const shift = this.shift(axis, view) + axis.offset.value;
    axis.behind = shift + clamp(-reach, lowerLine, upperLine);
    axis.ahead = shift + clamp(reach, lowerLine, upperLine);
    this.#keepInView(axis, isGroup ? this.groupReach(side) : this.safeReach(side));

    // Move a panic line outward where look-ahead or the offset takes the focus area past it.
    axis.panicBehind = Math.min(lowerLine, axis.behind);
    axis.panicAhead = Math.max(upperLine, axis.ahead);
    axis.panicRate = this.#panicRate;
  }

  /** Removes all distance limits from an axis that has no subject to follow. */
  configureIdleAxis(axis: FollowAxis): void {
    axis.behind = axis.panicBehind = -Infinity;
    axis.ahead = axis.panicAhead = axis.safe = Infinity;
  }

  /** Narrows an axis's distances to those that keep every subject within `reach` of the centre. */
  #keepInView(axis: FollowAxis, reach: number): void {
    const extent = axis.extent + Math.max(axis.spreading, 0) / axis.rate;
    const slack = Math.max(reach - extent, 0);
    // The camera lags behind the goal by `trail`. The more of the view a group fills, the more of
    // that lag the goal must make up for, or the leading member would end up at the edge.
    const trail = axis.look.speed / axis.rate;
    const due = extent && trail * Math.min(extent / reach, 1);
    const furthest = slack + Math.abs(trail - due);
    axis.behind = clamp(axis.behind, due - furthest, due + furthest);
    axis.ahead = clamp(axis.ahead, due - furthest, due + furthest);
  }
}
