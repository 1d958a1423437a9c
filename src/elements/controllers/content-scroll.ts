import type { ReactiveController } from '@lit/reactive-element';
import { CONTROLLER } from '../../camera/keys.js';
import { requestToScroll } from '../../camera/scrolling.js';
import { copyState, createState } from '../../camera/state.js';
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
import { ScrollableController } from './scrollable.js';

/**
 * Makes an HTML layer behave as a scrolling box. Whenever the browser scrolls something in it into
 * view, the camera moves by as much.
 */
export class ContentScrollController implements ReactiveController {
  readonly trap: ScrollTrap;
  readonly #listeners = new Listeners();
  #sizes: ResizeObserver | null = null;
  #hasShownTarget = false;
  #mayBeLinkedTo = true;
  #isFlushed = false;
  /** The pose that the content was last drawn at, from which the browser measures a scroll. */
  readonly #drawn = createState();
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
      if (!scrolled) return;
      this.#mayBeLinkedTo = true;
      this.#moveCamera(scrolled);
    });
    new ScrollableController(host, box, () => !!this.#runtime?.input.devices.isTaken());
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
    this.#watchTab(view, box);
    this.#watchLinks(view);
  }

  hostDisconnected(): void {
    this.#sizes?.disconnect();
    this.#listeners.removeAll();
    this.trap.unset();
  }

  /** Called when a frame has placed the content. */
  noteDraw({ camera, scale }: Shot): void {
    const { screen, shown } = camera[CONTROLLER].context;
    copyState(this.#drawn, shown);
    this.#isFlushed = false;
    this.trap.set(screen, scale);
    if (this.#hasShownTarget) return;
    this.#hasShownTarget = true;
    // The browser may have followed the address's `#link` before there was anything to scroll.
    const target = this.host.querySelector(':target');
    if (target) queueMicrotask(() => target.scrollIntoView());
  }

  /**
   * Applies a scroll that the browser has yet to report, so that it doesn't land on top of a later
   * move. This may force a layout, so it is done only once between two draws.
   */
  flush(): void {
    if (this.#isFlushed) return;
    this.#isFlushed = true;
    this.trap.check();
  }

  get #runtime(): Runtime | undefined {
    return viewportOf<CameraViewport>(this.host)?.[RUNTIME];
  }

  #watchTab(view: Window, box: HTMLElement): void {
    const listeners = this.#listeners;

    for (const type of ['keydown', 'keyup', 'pointerdown'])
      listeners.addToPage(box, type, (event) => this.#noteKey(event));
    listeners.add(view, 'blur', (event) => this.#noteKey(event));
    listeners.add(box, 'focusin', (event) => {
      if (this.#isTabDown) this.#tabbedTo = event.composedPath()[0] as Element;
    });
  }

  /**
   * A `#link` leaves the focus on the body. The keys that would then scroll a box around its target
   * go to the camera, until the user turns to something else.
   */
  #watchLinks(view: Window): void {
    const listeners = this.#listeners;
    listeners.add(view, 'hashchange', () => (this.#mayBeLinkedTo = true));
    for (const type of ['pointerdown', 'focusin'])
      listeners.addToPage(this.host, type, () => (this.#mayBeLinkedTo = false));
    listeners.add(view, 'keydown', (event: KeyboardEvent) => {
      const isOurs =
        this.#mayBeLinkedTo &&
        event.target === view.document.body &&
        this.host.querySelector(':target');
      const runtime = this.#runtime;
      if (isOurs && runtime?.scrollableCamera) runtime.input.devices.keys.command(event);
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
    camera.requestForUser(
      requestToScroll([dx / scale, dy / scale], camera.context, this.#drawn, shares),
      true,
    );
  }
}
