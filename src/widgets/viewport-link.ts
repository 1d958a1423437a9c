import type { ReactiveController, ReactiveElement } from 'lit';
import { SETTINGS_CHANGE } from '../elements/base/events.js';
import { viewportOf } from '../elements/base/viewport-of.js';
import type { CameraViewport, Vec2 } from '../index.js';

/** Observers have to be those of the element's own window, which may be an iframe's. */
const windowOf = (element: Element): typeof window => element.ownerDocument.defaultView ?? window;

/** Finds the viewport around an element, through any wrappers such as the page's own toolbar. */
function nearestViewport(element: Element | null): CameraViewport | null {
  return element && (viewportOf<CameraViewport>(element) ?? nearestViewport(element.parentElement));
}

/**
 * Finds a widget's viewport, and renders the widget again when the viewport or its camera changes.
 * It never makes the viewport draw a frame.
 */
export class ViewportLink implements ReactiveController {
  /** The viewport's size in CSS pixels, cached so that an update never forces a layout. */
  size: Vec2 = [0, 0];

  #viewport: CameraViewport | null = null;
  #unwatch = (): void => {};
  #arrival: IntersectionObserver | null = null;
  readonly #refresh = (): void => this.host.requestUpdate();

  constructor(readonly host: ReactiveElement) {
    host.addController(this);
  }

  /** The widget's viewport. Null if there is none, or if its mode has not been imported yet. */
  get viewport(): CameraViewport | null {
    try {
      return this.#viewport?.camera ? this.#viewport : null;
    } catch {
      return null;
    }
  }

  hostConnected(): void {
    const { host } = this;
    // A component around the viewport may slot the widget into it only later.
    this.#arrival = new (windowOf(host).IntersectionObserver)(this.#refresh);
    this.#arrival.observe(host);
    this.#refresh();
    if (!nearestViewport(host)) this.#awaitDefinitions();
  }

  hostDisconnected(): void {
    this.#arrival?.disconnect();
    this.#arrival = null;
    this.#link(null);
  }

  hostUpdate(): void {
    this.#link(this.host.isConnected ? nearestViewport(this.host) : null);
  }

  #awaitDefinitions(): void {
    const { host } = this;
    const tags = ['camera-viewport', host.parentElement?.closest(':not(:defined)')?.localName];
    for (const tag of tags) {
      if (!tag?.includes('-')) continue;
      void customElements.whenDefined(tag).then(() => {
        // Observing again makes the observer fire once more, after the new element has rendered.
        this.#arrival?.unobserve(host);
        this.#arrival?.observe(host);
      });
    }
  }

  #link(viewport: CameraViewport | null): void {
    if (viewport === this.#viewport) return;
    this.#unwatch();
    this.#viewport = viewport;
    this.#unwatch = viewport ? this.#watch(viewport) : () => {};
  }

  #watch(viewport: CameraViewport): () => void {
    const events = [
      'camera-change',
      'camera-rest',
      'zone-change',
      'fullscreenchange',
      SETTINGS_CHANGE,
    ];
    const measure = (): void => {
      this.size = [viewport.clientWidth, viewport.clientHeight];
      this.#refresh();
    };
    const sizes = new (windowOf(viewport).ResizeObserver)(measure);
    for (const type of events) viewport.addEventListener(type, this.#refresh);
    sizes.observe(viewport);
    measure();
    return () => {
      for (const type of events) viewport.removeEventListener(type, this.#refresh);
      sizes.disconnect();
    };
  }
}
