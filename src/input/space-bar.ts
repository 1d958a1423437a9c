import { bindsSpace } from './actions.js';
import type { InputHandler } from './handler.js';
import type { InputHost } from './host.js';
import type { Hover } from './hover.js';
import type { Listeners } from './listeners.js';

/** Tracks the space bar as a drag modifier. Like Shift, it counts wherever the focus is. */
export class SpaceBar implements InputHandler {
  isHeld = false;
  #hasDragged = false;

  constructor(
    readonly host: InputHost,
    readonly hover: Hover,
  ) {}

  listen(listeners: Listeners): void {
    const { element } = this.host;
    listeners.addToPage(element, 'keydown', (event: KeyboardEvent) => {
      if (event.code !== 'Space' || !bindsSpace(this.host.options())) return;
      this.isHeld = true;
      // Space would scroll the page, and move the viewport away from under the pointer.
      const scrolls = event.target === element.ownerDocument.body;
      if (scrolls && this.hover.position) event.preventDefault();
    });
    listeners.addToPage(element, 'keyup', (event: KeyboardEvent) => {
      // Releasing Space after a drag would otherwise click a focused button.
      if (event.code === 'Space' && this.#hasDragged) event.preventDefault();
      if (event.code === 'Space' || event.key === 'Meta') this.reset();
    });
    listeners.addToPage(element, 'blur', (event) => {
      if (event.target === event.currentTarget) this.reset();
    });
  }

  noteDrag(): void {
    this.#hasDragged = this.isHeld;
  }

  reset(): void {
    this.isHeld = this.#hasDragged = false;
  }
}
