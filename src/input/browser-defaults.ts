import type { Gestures } from './gestures.js';
import type { InputHost } from './host.js';
import { Listeners } from './listeners.js';

/** A click or a menu that comes later than this after a release is not of its making. */
const AFTERMATH_MS = 1000;

/** Keeps the browser from making its own use of a press that the camera or the page has. */
export class BrowserDefaults {
  readonly #duringPress = new Listeners();
  #released = { time: 0, cancelsMenu: false, cancelsClick: false };

  constructor(
    readonly host: InputHost,
    readonly gestures: Gestures,
  ) {}

  listen(listeners: Listeners): void {
    const { element, stage } = this.host;
    listeners.add(stage, 'mousedown', (event: MouseEvent) => {
      if (event.button !== 1 || !this.gestures.holdsCamera) return;
      // Stops autoscroll, and with it the focus that a press gives.
      event.preventDefault();
      element.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    });
    // Where `touch-action` lets the page scroll, a gesture that is taken still must not.
    listeners.add(stage, 'touchmove', this.#cancelIfTaken);

    // Ctrl and the left button, on a Mac, and a long touch open the menu too.
    listeners.addToPage(element, 'contextmenu', (event) => {
      this.#cancelIfTaken(event);
      // Windows opens it after the release, on whatever is under the pointer by then.
      if (this.#released.cancelsMenu && this.#followsRelease(event)) event.preventDefault();
      this.#released.cancelsMenu = false;
    });
    for (const type of ['click', 'auxclick', 'dblclick']) {
      listeners.addToPage(element, type, (event: MouseEvent) => {
        // A click by a key or a script counts no presses.
        if (!this.#released.cancelsClick || !event.detail || !this.#followsRelease(event)) return;
        event.preventDefault();
        event.stopPropagation();
      });
    }
    listeners.addToPage(element, 'pointerdown', () => {
      this.#released.cancelsMenu = this.#released.cancelsClick = false;
    });
    listeners.addToPage(element, 'keydown', () => (this.#released.cancelsMenu = false));
  }

  /** Until the last release, no text is selected from this element and no picture dragged. */
  pressedOn(content: Element): void {
    // `selectstart` doesn't leave the shadow tree that it starts in.
    for (const target of [this.host.stage, content.shadowRoot ?? content.getRootNode()]) {
      for (const type of ['selectstart', 'dragstart']) {
        this.#duringPress.add(target, type, this.#cancelIfTaken, true);
      }
    }
  }

  released(time: number, cancelsMenu: boolean, cancelsClick: boolean): void {
    this.#released = { time, cancelsMenu, cancelsClick };
    if (this.gestures.state === 'idle') this.#duringPress.removeAll();
  }

  #followsRelease({ timeStamp }: Event): boolean {
    return timeStamp - this.#released.time < AFTERMATH_MS;
  }

  readonly #cancelIfTaken = (event: Event): void => {
    if (this.gestures.isTaken && event.cancelable) event.preventDefault();
  };
}
