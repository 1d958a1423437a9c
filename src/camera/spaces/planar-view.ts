import { mat2d, vec3 } from 'gl-matrix';
import { cosOf, sinOf } from '../../math/scalar.js';
import type { Numbers, Rect, Vec2 } from '../../math/types.js';
import { createVec3, X, Y, Z } from '../../math/vectors.js';
import { moveByPixels, translationOf } from '../pixel-grid.js';
import { View } from '../view.js';

/** The visible z runs from -DEPTH to DEPTH. A higher z is nearer the viewer, as with z-index. */
const DEPTH = 1000;

const middle = createVec3();
const shown: Rect = [0, 0, 0, 0];

/** A view of a flat world, in which x runs right, and y down unless `isYUp` is set. */
export class PlanarView extends View {
  readonly usesDepth = false;
  override vertical = Z;
  override near = -DEPTH;
  override far = DEPTH;

  #rotation = 0;
  #zoom = 1;
  #layerView: PlanarView | null = null;

  aim(x: number, y: number, rotation: number, zoom: number): void {
    const cos = cosOf(rotation);
    const sin = sinOf(rotation);
    vec3.set(this.eye, x, y, 0);
    const down = this.isYUp ? -1 : 1;
    vec3.set(this.right, cos, down * sin + 0, 0);
    vec3.set(this.up, sin, -down * cos, 0);
    vec3.set(this.back, 0, 0, 1);
    this.halfWidth = this.screen.width / (2 * zoom);
    this.halfHeight = this.screen.height / (2 * zoom);
    this.#rotation = rotation;
    this.#zoom = zoom;
  }

  visibleRect(out: Rect): Rect {
    const { right, up, halfWidth, halfHeight } = this;
    vec3.copy(middle, this.eye);
    this.slide(middle, -this.shiftX, -this.shiftY);
    const reachX = Math.abs(right[X]) * halfWidth + Math.abs(up[X]) * halfHeight;
    const reachY = (Math.abs(right[Y]) * halfWidth + Math.abs(up[Y]) * halfHeight) / this.stretch;
    out[0] = middle[X] - reachX;
    out[1] = middle[Y] - reachY;
    out[2] = 2 * reachX;
    out[3] = 2 * reachY;
    return out;
  }

  transform(out: mat2d): mat2d {
    const { eye, right, up, screen } = this;
    const [ofX, ofY] = [this.#zoom, this.#zoom * this.stretch];
    mat2d.set(out, right[X] * ofX, -up[X] * ofX, right[Y] * ofY, -up[Y] * ofY, ...screen.centre);
    return mat2d.translate(out, out, [-eye[X], -eye[Y]]);
  }

  withParallax(parallax: Numbers, origin: Numbers): View {
    if (parallax[X] === 1 && parallax[Y] === 1) return this;
    const view = (this.#layerView ??= new PlanarView(this.screen));
    view.screen = this.screen;
    view.stretch = this.stretch;
    view.isYUp = this.isYUp;
    const seen = (axis: number): number =>
      origin[axis] + (this.eye[axis] - origin[axis]) * parallax[axis];
    view.aim(seen(X), seen(Y), this.#rotation, this.#zoom);
    if (this.snapsToPixels) {
      const [across, down] = translationOf(view);
      moveByPixels(view.eye, Math.round(across) - across, Math.round(down) - down, view);
    }
    view.compose();
    return view;
  }

  pointAt(x: number, y: number): Vec2 {
    const { origin } = this.rayAt(x, y);
    return [origin[X], origin[Y]];
  }

  /**
   * An exact test. A rotated view can also miss a rect along the rect's own axes, so those are
   * tested as well as the view's.
   */
  override isVisible(rect: Numbers): boolean {
    const [left, top, width, height] = this.visibleRect(shown);
    const meetsAcross = rect[X] - left <= width && rect[X] - left + rect[2] >= 0;
    const meetsDown = rect[Y] - top <= height && rect[Y] - top + rect[3] >= 0;
    return meetsAcross && meetsDown && super.isVisible(rect);
  }
}
