import type { Motion } from '../transitions/ease.js';
import { Timed } from '../transitions/flight.js';
import type { State } from '../state.js';

/** Radians a second. 11 swings a second reads as a jolt, and still shows at 30 frames a second. */
const SWING = 2 * Math.PI * 11;
/** The direction of the swing turns too, at a rate that never falls in step with it. */
const DRIFT = 17;

/** A fading swing across the screen, laid over whatever else the camera does. */
export class Shake extends Timed {
  constructor(
    readonly strength: number,
    duration: number,
    readonly ignoreLimits: boolean,
  ) {
    super(duration);
  }

  advance(motion: Motion): void {
    if (this.elapse(motion)) this.end(true);
  }

  apply(state: State, motion: Motion): void {
    const { elapsed } = this;
    const { right, up, halfHeight } = motion.viewOf(state);
    const fade = 1 - (elapsed / this.duration) ** 2;
    const pixel = (2 * halfHeight) / motion.view.height;
    const swing = this.strength * pixel * fade * Math.sin(SWING * elapsed);
    const across = swing * Math.cos(DRIFT * elapsed);
    const above = swing * Math.sin(DRIFT * elapsed);
    for (let axis = 0; axis < 3; axis++) state[axis] += right[axis] * across + up[axis] * above;
    if (!this.ignoreLimits) motion.rules.confine(state);
  }
}
