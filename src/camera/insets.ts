import { vec4 } from 'gl-matrix';
import type { Sides, Size } from '../math/types.js';
import { type Length, measure } from '../options/length.js';
import { createScreen, type Screen } from './screen.js';
import { REST_PIXELS } from './transitions/damping.js';

/** The largest fraction of the width, and of the height, that insets may cover. */
const MOST_COVERED = 0.9;

function inPixels([top, right, bottom, left]: Sides<Length>, { width, height }: Size): Sides {
  const opposite = (first: Length, second: Length, side: number): [number, number] => {
    const [a, b] = [measure(first)(side), measure(second)(side)];
    const shrink = Math.min(1, (MOST_COVERED * side) / (a + b));
    return [a * shrink, b * shrink];
  };
  const down = opposite(top, bottom, height);
  const across = opposite(left, right, width);
  return [down[0], across[1], down[1], across[0]];
}

function cover(screen: Screen, [top, right, bottom, left]: Sides): void {
  const free = { width: screen.width - left - right, height: screen.height - top - bottom };
  screen.free = free;
  screen.centre = [left + free.width / 2, top + free.height / 2];
}

/**
 * Damps changes of `inset`. `goal` is the screen with the requested insets, and `shown` is the
 * screen with the insets that have been reached so far.
 */
export class Insets {
  readonly goal = createScreen();
  readonly shown = createScreen();

  #lengths: Sides<Length> = [0, 0, 0, 0];
  #goalPixels: Sides = [0, 0, 0, 0];
  /** Pixels by which the shown insets exceed the wanted ones. */
  readonly residual: Sides = [0, 0, 0, 0];

  get isEasing(): boolean {
    return vec4.squaredLength(this.residual) > 0;
  }

  resize(width: number, height: number, pixelRatio: number): void {
    const size = { width, height, pixelRatio, isReal: true };
    Object.assign(this.goal, size);
    Object.assign(this.shown, size);
    this.#goalPixels = inPixels(this.#lengths, size);
    this.#update();
  }

  /** Sets the requested insets. The shown insets stay as they are, and are damped from there. */
  setGoal(lengths: Sides<Length>): void {
    if (lengths === this.#lengths) return;
    const shown = this.#shownPixels();
    this.#lengths = lengths;
    this.#goalPixels = inPixels(lengths, this.goal);
    vec4.subtract(this.residual, shown, this.#goalPixels);
    this.#update();
  }

  /** Multiplies the residual by `left`, and snaps it to 0 once it is too small to see. */
  decay(left: number): void {
    const residual = vec4.scale(this.residual, this.residual, left);
    if (vec4.length(residual) < REST_PIXELS) vec4.zero(residual);
    this.#update();
  }

  arrive(): void {
    if (this.isEasing) this.decay(0);
  }

  /** Takes over the residual of another camera's insets, so that their damping continues here. */
  easeFrom(residual: Readonly<Sides>): void {
    vec4.copy(this.residual, residual);
    this.#update();
  }

  #shownPixels(): Sides {
    if (!this.isEasing) return this.#goalPixels;
    const sum = this.#goalPixels.map((side, at) => Math.max(side + this.residual[at], 0));
    return inPixels(sum as Sides, this.shown);
  }

  #update(): void {
    cover(this.goal, this.#goalPixels);
    cover(this.shown, this.#shownPixels());
  }
}
