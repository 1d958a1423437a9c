import { vec3 } from 'gl-matrix';
import { createVec3 } from '../../math/vectors.js';
import type { Effect, Stages, TimedEffect } from '../stages.js';
import { copyState, createState, sameState, type State } from '../state.js';
import type { View } from '../view.js';
import { Blend } from './blend.js';

const hasEnded = (effect: TimedEffect): boolean => effect.ended;

/** Runs a camera's effects in their order: the mode's own, the timed ones, and the collision stage. */
export class Effects {
  isColliding = false;

  readonly #ofMode: Effect[];
  #timed: TimedEffect[] = [];
  readonly #collisions: Effect[];
  #all: Effect[] = [];
  readonly #root = createVec3();
  readonly #before = createState();

  constructor(
    { effects = [], collisions = [] }: Pick<Stages<unknown>, 'effects' | 'collisions'>,
    readonly constrain: (state: State) => void,
  ) {
    this.#ofMode = effects;
    this.#collisions = collisions;
    this.#setTimed([]);
  }

  get hasTimed(): boolean {
    return this.#timed.length > 0;
  }

  get isBlending(): boolean {
    return this.#timed.some((effect) => effect instanceof Blend);
  }

  get ignoresLimits(): boolean {
    return this.#timed.some((effect) => effect.ignoresLimits);
  }

  get isBusy(): boolean {
    for (const effect of this.#all) if (effect.isBusy) return true;
    return false;
  }

  add(effect: TimedEffect): void {
    if (!this.#timed.includes(effect)) this.#setTimed([...this.#timed, effect]);
  }

  endTimed(arrived: boolean): void {
    for (const effect of this.#timed) effect.end(arrived);
  }

  dropEnded(): void {
    if (this.#timed.some(hasEnded)) this.#setTimed(this.#timed.filter((each) => !hasEnded(each)));
  }

  /** Advances every effect, and returns whether any needs further steps. */
  advance(dt: number): boolean {
    let moving = false;
    for (const effect of this.#all) if (effect.advance?.(dt)) moving = true;
    return moving;
  }

  apply(state: State): void {
    const root = this.#root;
    const isHeldIn = this.#changes(state, this.#ofMode);
    vec3.copy(root, state.anchor);
    for (const effect of this.#timed) {
      effect.apply?.(state, root);
      if (!effect.ignoresLimits) this.constrain(state);
    }
    // No constraint follows, because a wall may hold the eye nearer than `min-radius`.
    this.isColliding = this.#changes(state, this.#collisions) || isHeldIn;
  }

  admit(state: State): void {
    for (const effect of this.#collisions) effect.admit?.(state);
  }

  finish(view: View): void {
    for (const effect of this.#all) effect.finish?.(view);
  }

  /** Applies effects, and returns whether they have changed the state. */
  #changes(state: State, effects: Effect[]): boolean {
    copyState(this.#before, state);
    for (const effect of effects) effect.apply?.(state, this.#root);
    return !sameState(this.#before, state);
  }

  #setTimed(timed: TimedEffect[]): void {
    this.#timed = timed;
    this.#all = [...this.#ofMode, ...timed, ...this.#collisions];
  }
}
