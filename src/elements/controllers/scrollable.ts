import type { ReactiveController } from '@lit/reactive-element';
import { Listeners } from '../../input/listeners.js';
import { type ControllerHost, windowOf } from './controller-host.js';

/** For how long after the wheel or a pointer the user can't scroll the box. */
const USER_MS = 500;

/** The outermost window that a window's scripts can reach. */
const topOf = (view: Window): Window => (view.frameElement ? topOf(view.parent) : view);

/** Whether the browser's own controls, such as the find bar, may have the focus. */
function mayBeFinding(view: Window): boolean {
  const top = topOf(view).document;
  // No event would come here when another frame loses the focus.
  return (
    !view.document.hasFocus() && (!top.hasFocus() || top.activeElement?.localName === 'iframe')
  );
}

/**
 * Find-in-page and a dragged selection only scroll a box that the user could scroll. But such a box
 * would also take the wheel, keys and fingers. So this gives a box the class `findable` or
 * `selecting` only while one of the two may be under way.
 */
export class ScrollableController implements ReactiveController {
  readonly #listeners = new Listeners();
  #timer = 0;

  /** `isPressTaken` says whether the camera or the page handles the present press. */
  constructor(
    host: ControllerHost,
    readonly box: HTMLElement,
    readonly isPressTaken: () => boolean,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const { box } = this;
    const view = windowOf(box);
    if (!view) return;
    const listeners = this.#listeners;
    /** The page can't stop these events first, and they don't hold up its scrolling. */
    const onPage = (types: string[], listener: () => void): void =>
      types.forEach((type) => listeners.add(view, type, listener, true, true));

    // During these events, a browser may not yet say where the focus has gone.
    for (const target of new Set([view, topOf(view)])) {
      for (const type of ['focus', 'blur']) listeners.add(target, type, () => this.#check(view, 0));
    }
    onPage(['wheel', 'pointerdown', 'pointermove'], () => {
      if (view.document.hasFocus()) return;
      this.#setFindable(false);
      this.#check(view, USER_MS);
    });
    listeners.add(box, 'mousedown', ({ button }: MouseEvent) => {
      box.classList.toggle('selecting', button === 0 && !this.isPressTaken());
    });
    onPage(['mouseup', 'dragend'], () => box.classList.remove('selecting'));
    this.#setFindable(mayBeFinding(view));
    // A frame that is removed disconnects none of its elements.
    listeners.add(view, 'pagehide', ({ persisted }: PageTransitionEvent) => {
      if (!persisted) this.hostDisconnected();
    });
  }

  hostDisconnected(): void {
    this.#listeners.removeAll();
    clearTimeout(this.#timer);
  }

  #check(view: Window, milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#setFindable(mayBeFinding(view)), milliseconds);
  }

  #setFindable(isFindable: boolean): void {
    const { box } = this;
    box.classList.toggle('findable', isFindable);
    // Otherwise Tab would stop at it.
    if (isFindable) box.tabIndex = -1;
    else box.removeAttribute('tabindex');
  }
}
