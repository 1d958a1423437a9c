import type { ReactiveController } from '@lit/reactive-element';
import { CONTROLLER } from '../../camera/keys.js';
import { requestToScroll } from '../../camera/scrolling.js';
import { Listeners } from '../../input/listeners.js';
import type { Vec2 } from '../../math/types.js';
import type { Parallax, Shot } from '../../render/frame.js';
import { RUNTIME } from '../base/keys.js';
import { viewportOf } from '../base/viewport-of.js';
import type { CameraViewport } from '../camera-viewport.js';
import { revealForUser } from '../focus-reveal.js';
import type { Runtime } from '../runtime.js';
import { ScrollTrap } from '../scroll-trap.js';
import { type ControllerHost, windowOf } from './controller-host.js';

/** For how long after the wheel or a press the user can't scroll the box. */
const USER_MS = 500;

/**
 * Makes an HTML layer behave as a scrolling box. Whenever the browser scrolls something in it into
 * view, the camera moves by as much.
 */
export class ContentScrollController implements ReactiveController {
  readonly trap: ScrollTrap;
  readonly #listeners = new Listeners();
  #sizes: ResizeObserver | null = null;
  #timer = 0;
  #hasShownTarget = false;
  #isTabDown = false;
  /** The element of this layer to which the Tab that is down has brought the focus. */
  #tabbedTo: Element | null = null;

  /** `origin` is the child of `box` that holds the content. */
  constructor(
    readonly host: ControllerHost & Parallax,
    box: HTMLElement,
    origin: HTMLElement,
  ) {
    this.trap = new ScrollTrap(box, ([left, top], scrolled) => {
      origin.style.setProperty('inset', `${top}px auto auto ${left}px`);
      if (scrolled) this.#moveCamera(scrolled);
    });
    host.addController(this);
  }

  hostConnected(): void {
    const view = windowOf(this.host);
    if (!view) return;
    const { box } = this.trap;
    this.#sizes = new view.ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width || !contentRect.height) this.trap.unset();
    });
    this.#sizes.observe(box);
    this.#listen(view, box);
    this.#allowFinding();
  }

  hostDisconnected(): void {
    this.#sizes?.disconnect();
    this.#listeners.removeAll();
    clearTimeout(this.#timer);
    this.trap.unset();
  }

  /** Called when a frame has placed the content. */
  noteDraw({ camera, scale }: Shot): void {
    this.trap.set(camera[CONTROLLER].context.screen, scale);
    if (this.#hasShownTarget) return;
    this.#hasShownTarget = true;
    // The browser may have followed the address's `#link` before there was anything to scroll.
    const target = this.host.querySelector(':target');
    if (target) queueMicrotask(() => target.scrollIntoView());
  }

  get #runtime(): Runtime | undefined {
    return viewportOf<CameraViewport>(this.host)?.[RUNTIME];
  }

  #listen(view: Window, box: HTMLElement): void {
    const listeners = this.#listeners;
    /** The page can't stop these events first, and they don't hold up its scrolling. */
    const onPage = (types: string[], listener: (event: Event) => void): void =>
      types.forEach((type) => listeners.add(view, type, listener, true, true));

    for (const type of ['focus', 'blur']) listeners.add(view, type, () => this.#allowFinding());
    onPage(['wheel', 'pointerdown'], () => this.#keepFromUser());

    // A selection that is dragged past the edge also only scrolls a box that the user could.
    listeners.add(box, 'mousedown', ({ button }: MouseEvent) => {
      box.classList.toggle('selecting', button === 0 && !this.#runtime?.input.devices.isTaken());
    });
    onPage(['mouseup', 'dragend'], () => box.classList.remove('selecting'));

    onPage(['keydown', 'keyup', 'pointerdown'], (event) => this.#noteKey(event));
    listeners.add(view, 'blur', (event) => this.#noteKey(event));
    listeners.add(box, 'focusin', (event) => {
      if (this.#isTabDown) this.#tabbedTo = event.composedPath()[0] as Element;
    });
  }

  #noteKey({ key, type }: Partial<KeyboardEvent>): void {
    // The scroll for a Tab may not have been reported yet.
    if (this.#tabbedTo || key === 'Tab') this.trap.check();
    this.#tabbedTo = null;
    this.#isTabDown = key === 'Tab' && type === 'keydown';
  }

  #moveCamera([dx, dy]: Vec2): void {
    const runtime = this.#runtime;
    const camera = runtime?.scrollableCamera;
    if (!runtime || !camera) return;
    // The browser would cut to the middle. A short eased move is easier to follow on a map.
    if (this.#tabbedTo) return revealForUser(this.#tabbedTo, runtime);
    const { scale } = runtime.layout;
    const shares = this.host.parallax ?? undefined;
    camera.requestForUser(requestToScroll([dx / scale, dy / scale], camera.context, shares), true);
  }

  /**
   * Find-in-page only scrolls a box that the user could scroll, but such a box would also take the
   * wheel, keys and fingers. So it is one only while the window lacks the focus, as under a find bar.
   */
  #allowFinding(allows = !this.host.ownerDocument.hasFocus()): void {
    const { box } = this.trap;
    box.classList.toggle('findable', allows);
    // Otherwise Tab would stop at it.
    if (allows) box.tabIndex = -1;
    else box.removeAttribute('tabindex');
  }

  #keepFromUser(): void {
    if (this.host.ownerDocument.hasFocus()) return;
    this.#allowFinding(false);
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#allowFinding(), USER_MS);
  }
}
