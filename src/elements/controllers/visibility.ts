import type { ReactiveController } from '@lit/reactive-element';
import { Listeners } from '../../input/listeners.js';
import { type ControllerHost, windowOf } from './controller-host.js';
import type { SizeController } from './size.js';

function isInWindow(area: Element, { innerWidth, innerHeight }: Window): boolean {
  // The content of a closed <details> still has a box, so the rect is not enough. An element with
  // `visibility: hidden` counts as visible here.
  if (area.checkVisibility?.() === false) return false;
  const { left, top, right, bottom } = area.getBoundingClientRect();
  return right >= 0 && bottom >= 0 && left <= innerWidth && top <= innerHeight;
}

/** Watches whether the viewport is visible: with a size, on screen, and in a visible tab. */
export class VisibilityController implements ReactiveController {
  /** The window that the element is in now; null while it is in no page. */
  window: Window | null = null;

  /** Whether the viewport is on screen; null while that is unknown. */
  #intersects: boolean | null = null;
  #observer: IntersectionObserver | null = null;
  readonly #listeners = new Listeners();

  constructor(
    host: ControllerHost,
    readonly size: SizeController,
    readonly changed: () => void,
  ) {
    host.addController(this);
  }

  get isVisible(): boolean {
    const { window, size } = this;
    // Without a size, forget the answer. When a size returns it is measured directly, because the
    // observer only reports after a paint.
    if (!size.hasSize) this.#intersects = null;
    if (!window || !size.hasSize || window.document.hidden) return false;
    return (this.#intersects ??= isInWindow(size.area, window));
  }

  hostConnected(): void {
    const view = (this.window = windowOf(this.size.area));
    if (!view) return;
    this.#observer = new view.IntersectionObserver((entries) => {
      this.#intersects = entries.at(-1)!.isIntersecting;
      this.changed();
    });
    this.#observer.observe(this.size.area);
    this.#listeners.add(view.document, 'visibilitychange', this.changed);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#listeners.removeAll();
    this.window = this.#observer = this.#intersects = null;
  }

  /**
   * Measures the size now, and forgets the cached visibility. The observers lag a frame behind what
   * a script has just done.
   */
  recheck(): void {
    this.size.remeasure();
    this.#intersects = null;
    this.#observer?.disconnect();
    this.#observer?.observe(this.size.area);
  }
}
