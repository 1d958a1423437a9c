import type { Vec2 } from '../../../math/types.js';
import { onPixelGrid } from '../../pixel-grid.js';
import type { View } from '../../view.js';

/** Rounds the camera to whole pixels so that a subject moving along with it stays on one pixel. */
export class SubjectRounding {
  #lastExact: Vec2 = [0, 0];
  #lastWhole: Vec2 = [0, 0];

  round(exact: Vec2, [x, y]: Vec2, view: View): Vec2 {
    const whole = onPixelGrid([x, y, 0], view).map((coordinate, axis) => {
      // Rounding the camera and the subject separately makes them differ by a pixel now and then,
      // so round the distance between them. A sprite covers a pixel when it covers that pixel's
      // centre.
      const wanted = Math.ceil(coordinate - 0.5) - Math.round(coordinate - exact[axis]);
      // That rounding must not make the scenery jitter, so never step against the camera's
      // direction.
      const last = this.#lastWhole[axis];
      const withCamera = (wanted - last) * (exact[axis] - this.#lastExact[axis]) > 0;
      return !withCamera && Math.abs(last - exact[axis]) < 1 ? last : wanted;
    }) as Vec2;
    this.#lastExact = exact;
    return (this.#lastWhole = whole);
  }
}
