import type { ReactiveController } from 'lit';
import type { Vec2 } from '../../math/types.js';
import type { Bindings } from '../../modes/bindings.js';
import { reportError } from '../base/events.js';
import type { ControllerHost } from './controller-host.js';
import { cssZoomOf } from './css-zoom.js';

const HINT_MS = 1800;

/** A viewport's shadow DOM and ARIA. It is built once: no frame or resize renders a template. */
export class ShellController implements ReactiveController {
  /** Holds the canvas and the slotted children. */
  readonly stage: HTMLElement;
  readonly slot: HTMLSlotElement;
  readonly #fallback: HTMLSlotElement;
  readonly #hint: HTMLSlotElement;
  #label: string | null = null;

  constructor(readonly host: ControllerHost) {
    const create = <Tag extends 'div' | 'canvas' | 'slot'>(
      tag: Tag,
      properties: object,
    ): HTMLElementTagNameMap[Tag] => Object.assign(document.createElement(tag), properties);
    const fallbackText = 'This view needs WebGL2, which is not available in this browser.';
    this.stage = create('div', { id: 'stage' });
    this.slot = create('slot', {});
    this.#fallback = create('slot', { name: 'fallback', hidden: true, textContent: fallbackText });
    this.#hint = create('slot', { name: 'hint' });
    const canvas = create('canvas', { part: 'canvas' });
    this.stage.append(canvas, this.slot, this.#fallback, this.#hint);
    host.attachShadow({ mode: 'open' }).append(this.stage);
    host.addController(this);
  }

  get canvas(): HTMLCanvasElement {
    return this.stage.firstChild as HTMLCanvasElement;
  }

  hostConnected(): void {
    const { host } = this;
    if (!host.hasAttribute('tabindex')) host.tabIndex = 0;
    // Only this role makes a screen reader pass the arrow keys on.
    if (!host.hasAttribute('role')) host.setAttribute('role', 'application');
  }

  /** Keeps a label that suits the mode, unless the page has given its own. */
  describe({ view, keys }: Bindings['label'], hasKeys: boolean): void {
    const { host } = this;
    const present = host.getAttribute('aria-label');
    const isOurs =
      present === null ? !host.hasAttribute('aria-labelledby') : present === this.#label;
    const label = hasKeys ? `${view}. ${keys ?? ''}`.trim() : view;
    if (isOurs && present !== label) host.setAttribute('aria-label', (this.#label = label));
  }

  /** Shows the fallback, and reports it, where WebGL2 can't be had. */
  noteSupport(supported: boolean): void {
    const { host } = this;
    this.#fallback.hidden = supported;
    if (!supported) reportError(host, { message: `<${host.localName}> WebGL2 is not available.` });
  }

  showHint(byTouch: boolean): void {
    const hint = this.#hint;
    const key = /Mac|iP/.test(navigator.platform) ? '⌘' : 'Ctrl';
    hint.textContent = byTouch
      ? 'Use two fingers to move the view'
      : `Hold ${key} and scroll to zoom`;
    for (const animation of hint.getAnimations()) animation.cancel();
    hint.animate({ visibility: ['visible', 'visible'], opacity: [1, 1, 1, 1, 0] }, HINT_MS);
  }

  /**
   * Where an event is on the canvas. Only offsetX and offsetY undo every CSS transform, and only
   * while an event is being dispatched to the canvas, so any other event is replayed there.
   */
  locate(event: Pick<MouseEvent, 'clientX' | 'clientY'>): Vec2 {
    const { canvas } = this;
    // They don't undo CSS zoom.
    const zoom = cssZoomOf(canvas);
    const placeOf = ({ offsetX, offsetY }: MouseEvent): Vec2 => [offsetX / zoom, offsetY / zoom];
    if ((event as MouseEvent).target === canvas) return placeOf(event as MouseEvent);
    let place: Vec2 = [0, 0];
    const { clientX, clientY } = event;
    // Of the synthetic types, only the pointer events' own keep fractions of a pixel.
    const type = 'pointerout';
    canvas.addEventListener(type, (replay) => (place = placeOf(replay)), { once: true });
    canvas.dispatchEvent(new PointerEvent(type, { clientX, clientY }));
    return place;
  }
}
