import type { Vec2 } from '../../../math/types.js';
import { onPixelGrid } from '../../pixel-grid.js';
import type { View } from '../../view.js';

/** Rounds so that a subject keeps its screen pixel while the camera keeps pace with it. */
export class SubjectRounding {
  #lastExact: Vec2 = [0, 0];
  #lastWhole: Vec2 = [0, 0];

  round(exact: Vec2, [x, y]: Vec2, view: View): Vec2 {
    const whole = onPixelGrid([x, y, 0], view).map((place, axis) => {
      // Rounding the camera and the subject apart makes them disagree by a pixel now and then,
      // so round the distance between them. A pixel is covered when its centre is.
      const wanted = Math.ceil(place - 0.5) - Math.round(place - exact[axis]);
      // The scenery must not pay for that: it never steps against the camera's direction.
      const last = this.#lastWhole[axis];
      const withCamera = (wanted - last) * (exact[axis] - this.#lastExact[axis]) > 0;
      return !withCamera && Math.abs(last - exact[axis]) < 1 ? last : wanted;
    }) as Vec2;
    this.#lastExact = exact;
    return (this.#lastWhole = whole);
  }
}
