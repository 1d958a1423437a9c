import type { Sides, Size, Vec2 } from '../math/types.js';
import { type Length, measure } from '../options/length.js';
import type { Store } from '../options/store.js';
import type { viewportOptions } from '../options/viewport.js';

/** How the element's box maps to the canvas, its buffer and the camera's viewport. */
export class Layout {
  /** The size of the camera's viewport, in camera pixels; 0 until the element has had a size. */
  width = 0;
  height = 0;
  pixelRatio = 1;
  readonly buffer: Vec2 = [1, 1];
  /** CSS pixels per camera pixel: 1 unless `resolution` is set. */
  scale = 1;
  /** The canvas's top left in the element. */
  left = 0;
  top = 0;
  /** Whether `resolution` fixes the buffer, and so the picture may not fill the element. */
  isFixed = false;
  /** `inset` in the camera's pixels. */
  inset: Sides<Length> = [0, 0, 0, 0];

  update(
    box: Size & { pixelRatio: number },
    { values, given }: Store<typeof viewportOptions>,
    pixelSnap: boolean,
  ): void {
    const { width, height, pixelRatio: device } = box;
    this.inset = values.inset;
    if (!width || !height) return;
    const { buffer } = this;
    if (values.resolution) {
      [this.width, this.height] = [buffer[0], buffer[1]] = values.resolution;
      // Scale by a whole number of device pixels, so that all art pixels are the same size.
      const fit = Math.min(width / this.width, height / this.height) * device;
      const scale = (this.scale = (Math.floor(fit + 1e-6) || fit) / device);
      const centred = (spare: number): number => Math.floor((spare * device) / 2 + 1e-6) / device;
      this.left = centred(width - this.width * scale);
      this.top = centred(height - this.height * scale);
      this.pixelRatio = 1;
      this.inset = this.#overCanvas(values.inset, box);
    } else {
      // `pixel-snap` ignores the default cap, because scaling the buffer up would blur it.
      const cap = pixelSnap ? (given.maxPixelRatio ?? Infinity) : values.maxPixelRatio;
      const ratio = (this.pixelRatio = Math.min(device, cap));
      buffer[0] = Math.round(width * ratio) || 1;
      buffer[1] = Math.round(height * ratio) || 1;
      // Snapping needs a world unit to be exactly zoom · ratio buffer pixels.
      this.width = pixelSnap ? Math.min(buffer[0] / ratio, width + 1 / device) : width;
      this.height = pixelSnap ? Math.min(buffer[1] / ratio, height + 1 / device) : height;
      this.scale = 1;
      this.left = this.top = 0;
    }
    this.isFixed = !!values.resolution;
  }

  /**
   * Converts `inset` to camera pixels under `resolution`. The part of an inset that only covers the
   * bars around the centred canvas doesn't count.
   */
  #overCanvas([top, right, bottom, left]: Sides<Length>, { width, height }: Size): Sides {
    const { scale } = this;
    const past = (length: Length, side: number, bar: number): number =>
      Math.max(measure(length)(side) - bar, 0) / scale;
    return [
      past(top, height, this.top),
      past(right, width, width - this.left - this.width * scale),
      past(bottom, height, height - this.top - this.height * scale),
      past(left, width, this.left),
    ];
  }
}
