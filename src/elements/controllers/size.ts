import type { ReactiveController } from '@lit/reactive-element';
import { Listeners } from '../../input/listeners.js';
import { type ControllerHost, windowOf } from './controller-host.js';
import { cssZoomOf } from './css-zoom.js';

export interface SizeListener {
  /** Called when the size or the pixel ratio has been measured again. */
  measured(): void;
  /** Called on a resize, before paint, so that the picture can be redrawn with no flash. */
  resized(): void;
  pixelRatioChanged(): void;
}

/** Watches the size of the picture's area, and its pixel ratio. */
export class SizeController implements ReactiveController {
  /** In CSS pixels; 0 while the element has no size. */
  width = 0;
  height = 0;
  /** Cached, because reading it from the browser would take a tenth of a frame's script time. */
  pixelRatio = 1;

  #cssZoom = 1;
  #observer: ResizeObserver | null = null;
  readonly #listeners = new Listeners();

  constructor(
    host: ControllerHost,
    readonly area: HTMLElement,
    readonly listener: SizeListener,
  ) {
    host.addController(this);
  }

  get hasSize(): boolean {
    return this.width > 0 && this.height > 0;
  }

  hostConnected(): void {
    const view = windowOf(this.area);
    if (!view) return;
    this.#observer = new view.ResizeObserver((entries) => {
      ({ width: this.width, height: this.height } = entries.at(-1)!.contentRect);
      this.#cssZoom = cssZoomOf(this.area);
      this.#watchRatio(view);
      this.listener.resized();
    });
    this.#observer.observe(this.area);
    this.#watchRatio(view);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = null;
    this.#listeners.removeAll();
    this.width = this.height = 0;
  }

  /** Measures at once if the observer has yet to report a size. */
  measure(): void {
    if (!this.hasSize) this.remeasure();
  }

  /** Measures now, which forces a layout. The observer lags behind what a script has just done. */
  remeasure(): void {
    const style = this.#observer && windowOf(this.area)?.getComputedStyle(this.area);
    if (!style) return;
    const [width, height] = [parseFloat(style.width) || 0, parseFloat(style.height) || 0];
    if (width === this.width && height === this.height) return;
    this.width = width;
    this.height = height;
    this.listener.measured();
  }

  /**
   * Reads the pixel ratio and watches it. A media query only fires when one particular ratio stops
   * matching, so a new query is made after each change.
   */
  #watchRatio(view: Window): void {
    const query = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
    this.#listeners.removeAll();
    this.#listeners.add(query, 'change', () => {
      this.#watchRatio(view);
      this.listener.pixelRatioChanged();
    });
    this.pixelRatio = view.devicePixelRatio * this.#cssZoom;
    this.listener.measured();
  }
}
