import type { Space } from '../transitions/ease.js';
import { copyState, createState, type State, X, Y } from '../state.js';
import type { View } from '../view.js';

/** Chooses whole pixels in its own way. */
export interface Rounding {
  round(view: View, exact: Float64Array, whole: Float64Array): void;
}

const trial = createState();
/** Across and down the screen: the translation in buffer pixels, and the same rounded. */
const exact = new Float64Array(2);
const whole = new Float64Array(2);

/**
 * Moves the eye of a 2D view, which shows `state`, to a translation of whole buffer pixels. With a
 * space, it stays inside the limits.
 */
export function snapToPixels(
  view: View,
  state: State,
  space: Space | null,
  rounding: Rounding | null,
): void {
  const { eye, right, pixelRatio } = view;
  const scale = (view.width * pixelRatio) / (2 * view.halfWidth);
  const cos = right[X];
  const sin = right[Y];
  const x = eye[X];
  const y = eye[Y];
  whole[0] = Math.round((exact[0] = (cos * x + sin * y - view.halfWidth) * scale));
  whole[1] = Math.round((exact[1] = (cos * y - sin * x - view.halfHeight) * scale));
  rounding?.round(view, exact, whole);

  // Each axis tries its rounding, then the other one, and then, if the limits fit the view too
  // closely for either, none. The cheapest pair that stays inside wins.
  let best = Infinity;
  for (let choice = 0; choice < 9; choice++) {
    const first = choice % 3;
    const second = (choice - first) / 3;
    const cost = first * first + second * second;
    if (cost >= best) continue;
    let across = whole[0] - exact[0];
    let down = whole[1] - exact[1];
    across = first > 1 ? 0 : across - first * Math.sign(across);
    down = second > 1 ? 0 : down - second * Math.sign(down);
    copyState(trial, state);
    const trialX = (trial[X] = x + (cos * across - sin * down) / scale);
    const trialY = (trial[Y] = y + (sin * across + cos * down) / scale);
    space?.confine(trial);
    if ((Math.abs(trial[X] - trialX) + Math.abs(trial[Y] - trialY)) * scale > 1e-7) continue;
    best = cost;
    eye[X] = trialX;
    eye[Y] = trialY;
  }
}
