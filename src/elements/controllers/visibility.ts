import type { ReactiveController } from '@lit/reactive-element';
import { Listeners } from '../../input/listeners.js';
import { type ControllerHost, windowOf } from './controller-host.js';
import type { SizeController } from './size.js';

function isInWindow(area: Element, { innerWidth, innerHeight }: Window): boolean {
  // What a closed <details> holds has a box all the same. `visibility: hidden` doesn't count.
  if (area.checkVisibility?.() === false) return false;
  const { left, top, right, bottom } = area.getBoundingClientRect();
  return right >= 0 && bottom >= 0 && left <= innerWidth && top <= innerHeight;
}

/** Watches whether anyone can see the picture. */
export class VisibilityController implements ReactiveController {
  /** The window that the element is in now; null while it is in no page. */
  window: Window | null = null;

  /** Null until the observer has had its say. */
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
    // Without a size it is nowhere. Once it has one, the observer will only report after a paint.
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

  /** Stops trusting the observers, which lag a frame behind what a script has just done. */
  recheck(): void {
    this.size.remeasure();
    this.#intersects = null;
    this.#observer?.disconnect();
    this.#observer?.observe(this.size.area);
  }
}
