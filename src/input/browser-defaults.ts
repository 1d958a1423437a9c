import { keepsPresses } from './content.js';
import type { Gestures } from './gestures.js';
import type { InputHost } from './host.js';
import { Listeners } from './listeners.js';
import { pathOf } from './targets.js';

/** A click or context menu this long after a pointer's release was not caused by that release. */
const RELEASE_WINDOW_MS = 1000;

/**
 * Prevents the browser's default actions (scrolling, selection, menus and clicks) for a press that
 * the camera or the page is handling.
 */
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
      // Prevent middle-button autoscroll. That also prevents the focus, so set the focus here.
      event.preventDefault();
      // A field takes it itself, since a middle click may paste there.
      const field = pathOf(event, this.host).find(keepsPresses) as HTMLElement | undefined;
      (field ?? element).focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    });
    listeners.addToPage(element, 'mouseup', (event: MouseEvent) => {
      // After a drag, that paste is not wanted.
      if (event.button === 1 && this.#released.cancelsClick) event.preventDefault();
    });
    // Even where `touch-action` allows scrolling, a gesture that is being handled must not scroll.
    listeners.add(stage, 'touchmove', (event) => {
      if (!this.gestures.mayScroll) this.#cancelIfTaken(event);
    });

    // Ctrl and the left button, on a Mac, and a long touch open the menu too.
    listeners.addToPage(element, 'contextmenu', (event) => {
      this.#cancelIfTaken(event);
      // Windows opens it after the release, on whatever is under the pointer by then.
      if (this.#released.cancelsMenu && this.#followsRelease(event)) event.preventDefault();
      this.#released.cancelsMenu = false;
    });
    for (const type of ['click', 'auxclick', 'dblclick']) {
      listeners.addToPage(element, type, (event: MouseEvent) => {
        // A click from the keyboard or from a script has a `detail` of 0, and is let through.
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

  /** Prevents text selection and native dragging from `content` until every pointer is released. */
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
    return timeStamp - this.#released.time < RELEASE_WINDOW_MS;
  }

  readonly #cancelIfTaken = (event: Event): void => {
    if (this.gestures.isTaken && event.cancelable) event.preventDefault();
  };
}
