import type { Effect, TimedEffect } from '../stages.js';
import type { State } from '../state.js';
import type { View } from '../view.js';

/** A camera's effects in their order: the mode's own, and after them the timed ones. */
export class Effects {
  #all: Effect[];
  #timed: TimedEffect[] = [];

  constructor(ofMode: Effect[]) {
    this.#all = ofMode;
  }

  get hasTimed(): boolean {
    return this.#timed.length > 0;
  }

  get ignoresLimits(): boolean {
    return this.#all.some((effect) => effect.ignoresLimits);
  }

  get isBusy(): boolean {
    for (const effect of this.#all) if (effect.isBusy) return true;
    return false;
  }

  add(effect: TimedEffect): void {
    if (this.#timed.includes(effect)) return;
    this.#timed.push(effect);
    this.#all.push(effect);
  }

  endTimed(arrived: boolean): void {
    for (const effect of this.#timed) effect.end(arrived);
  }

  dropEnded(): void {
    for (const effect of this.#timed) {
      if (!effect.ended) continue;
      this.#timed = this.#timed.filter((each) => each !== effect);
      this.#all = this.#all.filter((each) => each !== effect);
    }
  }

  /** True while any needs further steps. */
  advance(dt: number): boolean {
    let moving = false;
    for (const effect of this.#all) if (effect.advance?.(dt)) moving = true;
    return moving;
  }

  apply(state: State): void {
    for (const effect of this.#all) effect.apply?.(state);
  }

  finish(view: View): void {
    for (const effect of this.#all) effect.finish?.(view);
  }
}
