import { vec3 } from 'gl-matrix';
import type { Context, Effect } from '../stages.js';
import type { State } from '../state.js';
import { Timed } from '../timed.js';

/** Radians a second. 11 swings a second reads as a jolt, and still shows at 30 frames a second. */
const SWING = 2 * Math.PI * 11;
/** The direction of the swing turns too, at a rate that never falls in step with it. */
const DRIFT = 17;

/** A fading swing across the screen, laid over whatever else the camera does. */
export class Shake extends Timed implements Effect {
  constructor(
    readonly context: Context,
    readonly strength: number,
    duration: number,
    readonly ignoresLimits: boolean,
  ) {
    super(duration);
  }

  advance(dt: number): boolean {
    this.elapsed += dt;
    if (this.isTimeUp) this.end(true);
    return !this.ended;
  }

  apply(state: State): void {
    const { elapsed, context } = this;
    const { right, up, unitsPerPixel } = context.viewOf(state);
    const fade = 1 - (elapsed / this.duration) ** 2;
    const swing = this.strength * unitsPerPixel * fade * Math.sin(SWING * elapsed);
    vec3.scaleAndAdd(state.anchor, state.anchor, right, swing * Math.cos(DRIFT * elapsed));
    vec3.scaleAndAdd(state.anchor, state.anchor, up, swing * Math.sin(DRIFT * elapsed));
    if (!this.ignoresLimits) context.confine(state, context.view.screen);
  }
}
