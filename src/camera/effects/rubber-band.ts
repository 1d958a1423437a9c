import { leftAfter } from '../../math/easing.js';

/** The seconds in which a band springs back. */
const SECONDS = 0.5;
/** A kick at unit speed goes this far: the peak of `t · fade(t)`. */
const KICK_REACH = SECONDS * 0.2 * 0.8 ** 4;

/** Falls from 1 to exactly 0 in `SECONDS`, much as a critically damped spring does. */
const fade = (time: number): number => Math.max(1 - time / SECONDS, 0) ** 4;

/** Something that stretches against growing resistance. Its `value` stays between −1 and 1. */
export class RubberBand {
  value = 0;

  /** The value at the release, and the seconds since. */
  #start = 0;
  #age = Infinity;
  /** The speed that a fling has given it, and the seconds since. Null until it has been kicked. */
  #kick: { speed: number; age: number } | null = null;

  /** The pull that holds the present value. */
  get pull(): number {
    return this.value / (1 - Math.abs(this.value));
  }

  get isSpringing(): boolean {
    return Math.min(this.#age, this.#kick?.age ?? Infinity) < SECONDS;
  }

  /** Moves toward the value for `pull`, until the share `left` of the way is left. Returns that way. */
  hold(pull: number, left: number): number {
    const wanted = pull / (1 + Math.abs(pull));
    const gap = (this.value - wanted) * left;
    this.value = wanted + gap;
    return Math.abs(gap);
  }

  release(): void {
    this.#start = this.value;
    this.#age = this.value ? 0 : Infinity;
    this.#kick = null;
  }

  /** Takes the speed of a fling that hits the limit `delay` seconds from now. Only the first counts. */
  kick(speed: number, delay: number): void {
    if (this.#kick) return;
    // A kick against the stretch would swing the band to its other side.
    const room = speed * this.#start < 0 ? 0 : 1 - Math.abs(this.#start);
    this.#kick = { speed: (speed * room) / (1 + KICK_REACH * Math.abs(speed)), age: -delay };
  }

  /** `dampingRate` is that of the pose, which is still arriving at the limit when a kick begins. */
  spring(dt: number, dampingRate: number): void {
    const age = Math.min((this.#age += dt), SECONDS);
    this.value = this.#start * fade(age) * (1 + (4 * age) / SECONDS);
    if (!this.#kick) return;
    const time = Math.max((this.#kick.age += dt), 0);
    this.value += this.#kick.speed * time * fade(time) * (1 - leftAfter(time / 2, dampingRate));
  }

  drop(): void {
    this.value = 0;
    this.release();
  }
}
