import type { ReactiveController } from 'lit';
import { Listeners } from '../../input/listeners.js';
import { cssZoomOf } from './css-zoom.js';

export interface PresenceOwner {
  /** Called before paint, so that the picture can be redrawn with no flash. */
  resized(): void;
  /** The element has come on screen or left it, or the pixel ratio has changed. */
  presenceChanged(): void;
}

/** Watches the element's size, its pixel ratio, and whether anyone can see it. */
export class Presence implements ReactiveController {
  /** In CSS pixels; 0 while it has no size. */
  width = 0;
  height = 0;
  /** Kept from their last change: asking the browser would be a tenth of a frame's script time. */
  pixelRatio = 1;
  prefersReducedMotion = false;
  /** The window that the element is in now, which may be an iframe's; null while disconnected. */
  view: (Window & typeof globalThis) | null = null;

  /** Null until the observer has had its say. */
  #intersects: boolean | null = null;
  #cssZoom = 1;
  #observers: (ResizeObserver | IntersectionObserver)[] = [];
  readonly #listeners = new Listeners();

  constructor(
    readonly stage: HTMLElement,
    readonly owner: PresenceOwner,
  ) {}

  get isVisible(): boolean {
    const { view } = this;
    if (!view || !this.width || !this.height || view.document.hidden) return false;
    if (this.#intersects === null) {
      const { left, top, right, bottom } = this.stage.getBoundingClientRect();
      this.#intersects =
        right >= 0 && bottom >= 0 && left <= view.innerWidth && top <= view.innerHeight;
    }
    return this.#intersects;
  }

  /** @platform Lit calls this by name. */
  hostConnected(): void {
    const { stage, owner } = this;
    const view = (this.view = stage.ownerDocument.defaultView);
    if (!view) return;
    const sizes = new view.ResizeObserver((entries) => {
      // Without a size it was nowhere, and the other observer will only report after this paint.
      if (!this.width || !this.height) this.#intersects = null;
      ({ width: this.width, height: this.height } = entries.at(-1)!.contentRect);
      this.#cssZoom = cssZoomOf(stage);
      this.#listen(view);
      owner.resized();
    });
    const places = new view.IntersectionObserver((entries) => {
      this.#intersects = entries.at(-1)!.isIntersecting;
      owner.presenceChanged();
    });
    sizes.observe(stage);
    places.observe(stage);
    this.#observers = [sizes, places];
    this.#listen(view);
  }

  /** @platform Lit calls this by name. */
  hostDisconnected(): void {
    for (const observer of this.#observers.splice(0)) observer.disconnect();
    this.#listeners.removeAll();
    this.view = this.#intersects = null;
    this.width = this.height = 0;
  }

  /** Stops trusting the observers, which lag a frame behind what a script has just done. */
  recheck(): void {
    const [, places] = this.#observers;
    this.width = 0;
    this.measure();
    places?.disconnect();
    places?.observe(this.stage);
  }

  /** Measures at once if the observer has yet to report a size. This forces a layout. */
  measure(): void {
    if (!this.view || (this.width && this.height)) return;
    const { width, height } = this.view.getComputedStyle(this.stage);
    this.width = parseFloat(width) || 0;
    this.height = parseFloat(height) || 0;
    this.#intersects = null;
  }

  /** A media query only tells when one particular ratio stops holding, so it is renewed each time. */
  #listen(view: Window): void {
    const listeners = this.#listeners;
    const changed = (): void => {
      this.#listen(view);
      this.owner.presenceChanged();
    };
    listeners.removeAll();
    listeners.add(view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`), 'change', changed);
    listeners.add(view.document, 'visibilitychange', changed);
    const calm = view.matchMedia('(prefers-reduced-motion: reduce)');
    listeners.add(calm, 'change', changed);
    this.prefersReducedMotion = calm.matches;
    this.pixelRatio = view.devicePixelRatio * this.#cssZoom;
  }
}
