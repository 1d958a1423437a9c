import type { Space } from './motion.js';
import { copyState, createState, type State, X, Y } from './state.js';
import type { View } from './view.js';

const trial = createState();
/** For each screen axis: the exact translation in buffer pixels, and the rounded one. */
const ideal = new Float64Array(2);
const rounded = new Float64Array(2);

/** Rounds the translation of a 2D view to whole buffer pixels. */
export class PixelSnap {
  /** A world point that should keep its screen pixel while the camera keeps pace with it. */
  subject: Float64Array | null = null;
  readonly #lastIdeal = new Float64Array(2);
  readonly #lastRounded = new Float64Array(2);

  /** Moves the eye of `view`, which shows `state`. With a space, it stays inside the limits. */
  apply(view: View, state: State, space: Space | null): void {
    const { eye, right, up } = view;
    const scale = (view.width * view.pixelRatio) / (2 * view.halfWidth);
    this.#round(view);
    const x = eye[X];
    const y = eye[Y];

    // Each axis tries its rounding, then the other one, and then, if the limits fit the view too
    // closely for either, none. The cheapest pair that stays inside wins.
    let best = Infinity;
    for (let choice = 0; choice < 9 && best > 0; choice++) {
      const first = choice % 3;
      const second = (choice - first) / 3;
      const cost = first * first + second * second;
      if (cost >= best) continue;
      let across = rounded[0] - ideal[0];
      let down = rounded[1] - ideal[1];
      across = (first > 1 ? 0 : across - first * Math.sign(across)) / scale;
      down = (second > 1 ? 0 : down - second * Math.sign(down)) / scale;
      copyState(trial, state);
      const trialX = (trial[X] = x + right[X] * across - up[X] * down);
      const trialY = (trial[Y] = y + right[Y] * across - up[Y] * down);
      space?.confine(trial);
      const outside = Math.abs(trial[X] - trialX) + Math.abs(trial[Y] - trialY);
      if (outside * scale > 1e-7) continue;
      best = cost;
      eye[X] = trialX;
      eye[Y] = trialY;
    }
  }

  #round(view: View): void {
    const { eye, pixelRatio } = view;
    const { subject } = this;
    const scale = (view.width * pixelRatio) / (2 * view.halfWidth);
    for (let axis = 0; axis < 2; axis++) {
      const along = axis ? view.up : view.right;
      const pixels = axis ? -scale : scale;
      const half = ((axis ? view.height : view.width) * pixelRatio) / 2;
      const exact = (along[X] * eye[X] + along[Y] * eye[Y]) * pixels - half;
      let whole = Math.round(exact);
      if (subject) {
        // Rounding the camera and the subject apart makes them disagree by a pixel now and then,
        // so round the distance between them. A pixel is covered when its centre is.
        const place = (along[X] * subject[X] + along[Y] * subject[Y]) * pixels;
        whole = Math.ceil(place - 0.5) - Math.round(place - exact);
        // The scenery must not pay for that: it never steps against the camera's direction.
        const last = this.#lastRounded[axis];
        const withCamera = (whole - last) * (exact - this.#lastIdeal[axis]) > 0;
        if (!withCamera && Math.abs(last - exact) < 1) whole = last;
      }
      ideal[axis] = this.#lastIdeal[axis] = exact;
      rounded[axis] = this.#lastRounded[axis] = whole;
    }
  }
}
