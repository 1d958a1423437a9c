import { easeInOut } from '../../math/easing.js';
import type { Context } from '../stages.js';
import { addStates, createState, type ReadonlyOffset, type State } from '../state.js';
import { displace } from './offset.js';

const offset = createState();

/**
 * The offset between the camera and the path of a transition that it joins. `gap` is the difference
 * in pose, and `drift` the difference in velocity. The drift slows to a halt over `coastTime` and
 * the whole offset fades over `duration`, so neither pose nor velocity jumps.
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

  /** Adds to `state` the offset that remains `later` seconds from now. */
  apply(state: State, later: number): void {
    const { coastTime, duration } = this;
    const time = this.elapsed + later;
    if (time >= duration) return;
    // This is the integral of the speed 1 - time / coastTime. Constant braking jolts least.
    const coasted = (coastTime / 2) * (1 - Math.max(1 - time / coastTime, 0) ** 2);
    addStates(offset, this.gap, this.drift, coasted);
    displace(state, offset, 1 - easeInOut(time / duration), this.context);
  }
}
