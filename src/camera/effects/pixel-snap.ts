import { vec3 } from 'gl-matrix';
import type { Vec2 } from '../../math/types.js';
import { createVec3 } from '../../math/vectors.js';
import { moveByPixels, translationOf } from '../pixel-grid.js';
import type { Context, Effect } from '../stages.js';
import { copyState, createState } from '../state.js';
import type { View } from '../view.js';

/** Rounds an exact translation to whole buffer pixels. */
export type Rounding = (exact: Vec2, view: View) => Vec2;

export const roundToNearest: Rounding = ([across, down]) => [Math.round(across), Math.round(down)];

/**
 * The ways to snap one axis, given the step to the chosen pixel: take that step, round to the pixel
 * on the other side, or don't snap.
 */
const CHOSEN = (step: number): number => step;
const OTHER = (step: number): number => step - Math.sign(step);
const NONE = (): number => 0;

/** The ways to snap x and y, best first. The first pair that stays inside the limits is used. */
const CHOICES = [
  [CHOSEN, CHOSEN],
  [OTHER, CHOSEN],
  [CHOSEN, OTHER],
  [OTHER, OTHER],
  [NONE, CHOSEN],
  [CHOSEN, NONE],
  [NONE, OTHER],
  [OTHER, NONE],
];

const trial = createState();
const eye = createVec3();

/** Shifts a 2D view so that its translation is whole buffer pixels, without leaving the limits. */
export class PixelSnap implements Effect {
  constructor(
    readonly context: Context,
    readonly round: Rounding = roundToNearest,
  ) {}

  finish(view: View): void {
    if (!view.snapsToPixels) return;
    const exact = translationOf(view);
    const whole = this.round(exact, view);
    for (const [across, down] of CHOICES) {
      vec3.copy(eye, view.eye);
      moveByPixels(eye, across(whole[0] - exact[0]), down(whole[1] - exact[1]), view);
      if (!this.#isAllowed(view)) continue;
      vec3.copy(view.eye, eye);
      return;
    }
  }

  #isAllowed(view: View): boolean {
    const { context } = this;
    if (context.ignoresLimits) return true;
    vec3.copy(copyState(trial, context.shown).anchor, eye);
    vec3.subtract(trial.anchor, context.limited(trial, 'shown').anchor, eye);
    return view.pixelLengthOf(trial.anchor) * view.screen.pixelRatio <= 1e-7;
  }
}
