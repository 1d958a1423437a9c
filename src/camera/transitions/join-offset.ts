import { easeInOut } from '../../math/easing.js';
import type { Context } from '../stages.js';
import { addStates, createState, type ReadonlyOffset, type State } from '../state.js';
import { displace } from './offset.js';

const offset = createState();

/**
 * How the camera differs from the way that it joins: by a gap, and by a drift a second. The drift
 * coasts to a halt, and all of it fades, so that neither the picture nor its velocity jumps.
 */
export class JoinOffset {
  elapsed = 0;

  constructor(
    readonly context: Context,
    readonly gap: ReadonlyOffset,
    readonly drift: ReadonlyOffset,
    readonly coastTime: number,
    readonly duration: number,
  ) {}

  /** Adds what is left of it now, or `later` seconds from now. */
  apply(state: State, later: number): void {
    const { coastTime, duration } = this;
    const time = this.elapsed + later;
    if (time >= duration) return;
    // The integral of a speed of 1 - time / coastTime: braking evenly jolts least.
    const coasted = (coastTime / 2) * (1 - Math.max(1 - time / coastTime, 0) ** 2);
    addStates(offset, this.gap, this.drift, coasted);
    displace(state, offset, 1 - easeInOut(time / duration), this.context);
  }
}
