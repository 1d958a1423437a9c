import type { Vec2 } from '../../math/types.js';
import { magnificationOf } from '../globe/altitude.js';
import type { Context, Effect } from '../stages.js';
import type { State } from '../state.js';
import { Timed } from '../timed.js';

/**
 * How fast the axis of a shake without a `direction` rotates, in radians per second. The value
 * keeps it out of step with the default frequency of 11 Hz.
 */
const DRIFT = 17;

export interface ShakeStyle {
  strength: number;
  duration: number;
  frequency: number;
  /** The direction on screen, as a unit vector. */
  direction?: Vec2;
  ignoreLimits: boolean;
}

/** One call of `shake`. A later call resolves this one's promise, but this one keeps fading. */
class Shake extends Timed {
  constructor(readonly style: ShakeStyle) {
    super(style.duration);
  }

  get pixels(): number {
    return this.style.strength * (1 - (this.elapsed / this.duration) ** 2);
  }

  /** Advances by `dt` seconds. Returns false once the shake has faded out. */
  advance(dt: number): boolean {
    this.elapsed += dt;
    if (this.isTimeUp) this.end(true);
    return !this.isTimeUp;
  }

  /** Whether this shake is stronger than a new one or outlasts it, and so may still be seen. */
  exceeds({ strength, duration }: ShakeStyle): boolean {
    return this.pixels > strength || this.duration - this.elapsed > duration;
  }
}

/**
 * Oscillates the picture on top of the camera's other movement, with the settings of the strongest
 * running shake. All shakes share one clock, so a new one doesn't restart the oscillation.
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
    const kept = style.strength ? this.#shakes.filter((each) => each.exceeds(style)) : [];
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
    const swing = pixels * Math.sin(2 * Math.PI * style.frequency * elapsed);
    const [x, y] = style.direction ?? [-Math.cos(DRIFT * elapsed), Math.sin(DRIFT * elapsed)];
    if (context.space.shift) return context.space.shift(state, [swing * x, swing * y], context);
    // The camera goes the opposite way to the picture.
    const way = -swing / magnificationOf(state, context.options);
    context.viewOf(state).slideByPixels(state.anchor, way * x, way * y);
  }

  get #strongest(): Shake {
    return this.#shakes.reduce((most, shake) => (shake.pixels >= most.pixels ? shake : most));
  }
}
