import type { Axes } from '../../options/camera-2d.js';
import { ANGLES, copyState, createState, type ReadonlyState, SCALES } from '../state.js';

const NONE = createState();

/**
 * Returns the overshoot of one part of the state after a step of a gesture. `sum` is the overshoot
 * so far, and `from` is the part's value before the step.
 */
function add(sum: number, from: number, requested: number, allowed: number): number {
  if (requested !== allowed) return sum + requested - allowed;
  // A gesture that turns back moves the camera at once, and so is no longer past the limit.
  return allowed === from ? sum : 0;
}

/** Returns the logarithm of the factor by which a gesture has zoomed `axes` past their limits. */
export function zoomPast({ zoom, radius, stretch }: ReadonlyState, axes: Axes): number {
  const [x, y] = [zoom - radius, zoom - radius + stretch];
  // While one of two axes can still zoom, the gesture has not met the limit.
  return axes === 'x' || (axes === 'both' && Math.abs(x) <= Math.abs(y)) ? x : y;
}

/** How far a held gesture has pushed past the limits. */
export class Overshoot {
  /** The anchor is in world units, the angles in degrees, and the scales in logarithms. */
  readonly amount = createState();

  /**
   * Adds a step of the gesture: where it began, what it asked for, and what the limits allowed. A
   * step that has held its pivot has asked for the anchor's earlier overshoot again.
   */
  record(
    from: ReadonlyState,
    requested: ReadonlyState,
    allowed: ReadonlyState,
    hasPivot: boolean,
  ): void {
    const { amount } = this;
    if (hasPivot) amount.anchor.fill(0);
    amount.anchor.forEach((sum, axis) => {
      amount.anchor[axis] = add(
        sum,
        from.anchor[axis],
        requested.anchor[axis],
        allowed.anchor[axis],
      );
    });
    for (const angle of ANGLES) {
      amount[angle] = add(amount[angle], from[angle], requested[angle], allowed[angle]);
    }
    for (const scale of SCALES) {
      const log = (state: ReadonlyState): number => Math.log(state[scale]);
      amount[scale] = add(amount[scale], log(from), log(requested), log(allowed));
    }
  }

  clear(): void {
    copyState(this.amount, NONE);
  }
}
