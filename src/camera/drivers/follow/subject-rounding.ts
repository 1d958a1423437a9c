import type { Rounding } from '../../effects/pixel-snap.js';
import { X, Y } from '../../state.js';
import type { View } from '../../view.js';

/** Rounds so that a subject keeps its screen pixel while the camera keeps pace with it. */
export class SubjectRounding implements Rounding {
  readonly #lastExact = new Float64Array(2);
  readonly #lastWhole = new Float64Array(2);

  constructor(readonly subject: Float64Array) {}

  round(view: View, exact: Float64Array, whole: Float64Array): void {
    const { subject } = this;
    const scale = (view.width * view.pixelRatio) / (2 * view.halfWidth);
    for (let axis = 0; axis < 2; axis++) {
      const along = axis ? view.up : view.right;
      const place = (along[X] * subject[X] + along[Y] * subject[Y]) * (axis ? -scale : scale);
      // Rounding the camera and the subject apart makes them disagree by a pixel now and then,
      // so round the distance between them. A pixel is covered when its centre is.
      const wanted = Math.ceil(place - 0.5) - Math.round(place - exact[axis]);
      // The scenery must not pay for that: it never steps against the camera's direction.
      const last = this.#lastWhole[axis];
      const withCamera = (wanted - last) * (exact[axis] - this.#lastExact[axis]) > 0;
      const stays = !withCamera && Math.abs(last - exact[axis]) < 1;
      whole[axis] = this.#lastWhole[axis] = stays ? last : wanted;
      this.#lastExact[axis] = exact[axis];
    }
  }
}
