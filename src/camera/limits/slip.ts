import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../math/types.js';
import { createVec3 } from '../../math/vectors.js';
import type { Intent } from '../intent.js';
import { copyState, createState, type ReadonlyState, sameState } from '../state.js';

/** Remembers how far the limits have pushed a zoom's anchor from where the zoom asked for it. */
export class Slip {
  readonly #amount = createVec3();
  #run: number | undefined;
  /** The goal that the run's last intent left. If anything else moves it, the run is over. */
  readonly #goal = createState();

  /** Returns the slip so far if the intent continues the last one's run, and otherwise starts anew. */
  before({ run }: Intent, from: ReadonlyState): Readonly<Vec3> | undefined {
    const continues = run !== undefined && run === this.#run && sameState(from, this.#goal);
    this.#run = run;
    copyState(this.#goal, from);
    if (continues) return this.#amount;
    vec3.zero(this.#amount);
    return undefined;
  }

  /** Records an intent's result. One that has held its pivot has the earlier slip in it already. */
  after(
    asked: ReadonlyState,
    allowed: ReadonlyState,
    goal: ReadonlyState,
    hasPivot: boolean,
  ): void {
    if (hasPivot) vec3.zero(this.#amount);
    vec3.add(this.#amount, this.#amount, vec3.subtract(createVec3(), asked.anchor, allowed.anchor));
    copyState(this.#goal, goal);
  }
}
