import { requestForBox } from '../camera/framing/box.js';
import { includes, worldAxisAlong, zoomAxesOf } from '../camera/spaces/scales.js';
import { clamp } from '../math/scalar.js';
import type { Rect, Vec2 } from '../math/types.js';
import { X, Y } from '../math/vectors.js';
import type { InputHost } from './host.js';
import { Listeners } from './listeners.js';
import { centreOf } from './targets.js';

/** Draws the box of `box-zoom-drag`, and zooms to it. `Gestures` decides when. */
export class BoxZoom {
  /** In CSS pixels on the canvas; null while no box shows. */
  #box: Rect | null = null;
  readonly #whileShown = new Listeners();

  constructor(
    readonly host: InputHost,
    readonly cancel: () => void,
  ) {}

  show(from: Vec2, to: Vec2): void {
    const { host } = this;
    if (!this.#box) {
      this.#whileShown.addToPage(host.element, 'keydown', (event: KeyboardEvent) => {
        if (event.key !== 'Escape') return;
        // This Escape must not also close a dialog around the viewport.
        event.preventDefault();
        this.cancel();
      });
    }
    const [[x, width], [y, height]] = [X, Y].map((axis) => this.#span(axis, from, to));
    host.showZoomBox((this.#box = [x, y, width, height]));
  }

  hide(): void {
    if (!this.#box) return;
    this.#whileShown.removeAll();
    this.host.showZoomBox((this.#box = null));
  }

  zoom(): void {
    const camera = this.host.camera();
    const box = this.#box?.map((part) => part / this.host.scale()) as Rect | undefined;
    const request = box && requestForBox(box, camera.context);
    if (request) camera.requestForUser(request);
  }

  /** Returns the box's start and length along an axis of the screen, inside what `inset` leaves free. */
  #span(axis: number, from: Vec2, to: Vec2): Vec2 {
    const { host } = this;
    const { screen, options, shown } = host.camera().context;
    const length = [screen.free.width, screen.free.height][axis] * host.scale();
    const start = centreOf(host)[axis] - length / 2;
    const worldAxis = worldAxisAlong(axis, shown.yaw);
    if (worldAxis !== null && !includes(zoomAxesOf(options), worldAxis)) return [start, length];
    const [a, b] = [from, to].map((corner) => clamp(corner[axis], start, start + length));
    return [Math.min(a, b), Math.abs(a - b)];
  }
}
