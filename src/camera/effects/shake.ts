import { vec3 } from 'gl-matrix';
import type { Vec2 } from '../../math/types.js';
import type { Context, Effect } from '../stages.js';
import type { State } from '../state.js';
import { Timed } from '../timed.js';

/** Radians a second by which a swing with no direction turns: never in step with 11 a second. */
const DRIFT = 17;

export interface ShakeStyle {
  strength: number;
  duration: number;
  frequency: number;
  /** Of unit length. */
  direction?: Vec2;
  ignoreLimits: boolean;
}

/** One call of `shake`. It goes on fading after a later one has settled its promise. */
class Shake extends Timed {
  constructor(readonly style: ShakeStyle) {
    super(style.duration);
  }

  get pixels(): number {
    return this.style.strength * (1 - (this.elapsed / this.duration) ** 2);
  }

  /** False once it has faded. */
  advance(dt: number): boolean {
    this.elapsed += dt;
    if (this.isTimeUp) this.end(true);
    return !this.isTimeUp;
  }

  /** Whether it could be the strongest at any time from now on, beside a new one. */
  showsBeside({ strength, duration }: ShakeStyle): boolean {
    return this.pixels > strength || this.duration - this.elapsed > duration;
  }
}

/**
 * A swing across the screen, laid over whatever else the camera does, as the strongest of the
 * running shakes has it. They share one clock, so a new one doesn't take the swing back to 0.
 */
export class Shaking extends Timed implements Effect {
  #shakes: Shake[] = [];

  constructor(readonly context: Context) {
    super(Infinity);
  }

  get ignoresLimits(): boolean {
    return !this.ended && this.#strongest.style.ignoreLimits;
  }

  add(style: ShakeStyle): Promise<boolean> {
    const shake = new Shake(style);
    for (const earlier of this.#shakes) earlier.end(false);
    const kept = style.strength ? this.#shakes.filter((each) => each.showsBeside(style)) : [];
    this.#shakes = [...kept, shake];
    if (!style.duration || this.context.host.prefersReducedMotion()) this.end(true);
    return shake.promise;
  }

  override end(arrived: boolean): void {
    for (const shake of this.#shakes) shake.end(arrived);
    super.end(arrived);
  }

  advance(dt: number): boolean {
    this.elapsed += dt;
    this.#shakes = this.#shakes.filter((shake) => shake.advance(dt));
    if (!this.#shakes.length) this.end(true);
    return !this.ended;
  }

  apply(state: State): void {
    const { elapsed, context } = this;
    const { pixels, style } = this.#strongest;
    const { right, up, unitsPerPixel } = context.viewOf(state);
    const swing = pixels * unitsPerPixel * Math.sin(2 * Math.PI * style.frequency * elapsed);
    const [x, y] = style.direction ?? [-Math.cos(DRIFT * elapsed), Math.sin(DRIFT * elapsed)];
    // The camera goes the opposite way to the picture, whose y runs down.
    vec3.scaleAndAdd(state.anchor, state.anchor, right, -swing * x);
    vec3.scaleAndAdd(state.anchor, state.anchor, up, swing * y);
  }

  get #strongest(): Shake {
    return this.#shakes.reduce((most, shake) => (shake.pixels >= most.pixels ? shake : most));
  }
}
