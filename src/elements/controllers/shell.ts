import type { ReactiveController } from '@lit/reactive-element';
import type { Rect, Vec2 } from '../../math/types.js';
import type { Bindings } from '../../modes/bindings.js';
import type { Layout } from '../../render/layout.js';
import { reportError } from '../base/events.js';
import { roleOf } from '../base/keys.js';
import type { ControllerHost } from './controller-host.js';
import { cssZoomOf } from './css-zoom.js';

const HINT_MS = 1800;
/**
 * An attribute that repeats the default `aria-label`, so that a clone of the element can still tell
 * that label from one that the page has set.
 */
const OWN_LABEL = 'data-default-label';

/**
 * Builds a viewport's shadow DOM and sets its ARIA attributes. The DOM is built once, so no frame
 * or resize renders a template.
 */
export class ShellController implements ReactiveController {
  /** Holds the canvas and the slotted children. */
  readonly stage: HTMLElement;
  /** Holds the stage. Markers make it a `ScrollTrap`. */
  readonly trapBox: HTMLElement;
  readonly slot: HTMLSlotElement;
  /** Holds the canvases of the 2D layers that are drawn here through `layers-from`. */
  readonly borrowed: HTMLElement;
  readonly #fallback: HTMLSlotElement;
  readonly #hint: HTMLSlotElement;
  readonly #observer = new MutationObserver(() => this.#fillIn());
  #zoomBox: HTMLElement | undefined;
  #label = '';
  #area = '';
  /** Whether a child has a negative z-index, to lie behind the canvas; null until checked. */
  #hasBackdrop: boolean | null = null;

  constructor(readonly host: ControllerHost) {
    const create = <Tag extends 'div' | 'canvas' | 'slot'>(
      tag: Tag,
      properties: object,
    ): HTMLElementTagNameMap[Tag] => Object.assign(document.createElement(tag), properties);
    const fallbackText = 'This view needs WebGL2, which is not available in this browser.';
    this.stage = create('div', { id: 'stage' });
    this.borrowed = create('div', { id: 'borrowed' });
    this.slot = create('slot', {});
    this.#fallback = create('slot', { name: 'fallback', hidden: true, textContent: fallbackText });
    this.#hint = create('slot', { name: 'hint' });
    const canvas = create('canvas', { part: 'canvas' });
    this.stage.append(canvas, this.borrowed, this.slot, this.#fallback, this.#hint);
    this.trapBox = create('div', { className: 'trap' });
    this.trapBox.append(this.stage);
    host
      .attachShadow({ mode: 'open' })
      .append(this.trapBox, create('div', { id: 'natural-width' }));
    host.addController(this);
  }

  get canvas(): HTMLCanvasElement {
    return this.stage.firstChild as HTMLCanvasElement;
  }

  hostConnected(): void {
    this.#fillIn();
    // A library that morphs the DOM removes every attribute that the page's own markup lacks.
    this.#observer.observe(this.host, { attributeFilter: ['tabindex', 'role', 'aria-label'] });
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  /** Adds the attributes that the page has not set. */
  #fillIn(): void {
    const { host } = this;
    if (!host.hasAttribute('tabindex')) host.tabIndex = 0;
    // Only this role makes a screen reader pass the arrow keys on.
    if (!host.hasAttribute('role')) host.setAttribute('role', 'application');
    if (this.#label) this.#showLabel(this.#label);
  }

  /** Sets an `aria-label` that suits the mode, unless the page has given its own label. */
  describe({ view, keys }: ReturnType<Bindings['label']>, hasKeys: boolean): void {
    this.#showLabel((this.#label = hasKeys ? `${view}. ${keys ?? ''}`.trim() : view));
  }

  #showLabel(label: string): void {
    const { host } = this;
    const present = host.getAttribute('aria-label');
    const isOurs =
      present === null
        ? !host.hasAttribute('aria-labelledby')
        : present === host.getAttribute(OWN_LABEL);
    if (!isOurs || present === label) return;
    host.setAttribute('aria-label', label);
    host.setAttribute(OWN_LABEL, label);
  }

  /** Sets the custom properties that position the canvas and the layers under `resolution`. */
  showArea({ isFixed, left, top, width, height, scale }: Layout): void {
    if (!isFixed && !this.#area) return;
    const sides = isFixed ? [left, top, width * scale, height * scale] : [];
    if (`${sides}` === this.#area) return;
    this.#area = `${sides}`;
    const { style } = this.stage;
    ['--_left', '--_top', '--_width', '--_height'].forEach((name, index) => {
      style.setProperty(name, isFixed ? `${sides[index]}px` : null);
    });
    style.setProperty('--_rendering', isFixed ? 'pixelated' : null);
  }

  /**
   * Called when the layers have changed. Layers with their own surface have a z-index below all
   * HTML, so if there are any, the WebGL canvas is lowered too.
   */
  noteSurfaces(hasAny: boolean): void {
    this.#hasBackdrop = hasAny ? false : null;
    if (hasAny) this.stage.classList.add('lowered');
  }

  /**
   * Lowers the canvas's z-index, so that markers can take negative ones, and returns whether it
   * did. It doesn't if the page has HTML behind the canvas, which would then come out in front.
   */
  lowerCanvas(): boolean {
    const isBackdrop = (child: Element): boolean =>
      !roleOf(child) && parseInt(getComputedStyle(child).zIndex) < 0;
    this.#hasBackdrop ??= this.slot.assignedElements({ flatten: true }).some(isBackdrop);
    return this.stage.classList.toggle('lowered', !this.#hasBackdrop);
  }

  /** Resolves a CSS colour as the viewport's own styles would, with `var()` and `currentcolor`. */
  resolveColor(color: string): string {
    const probe = this.stage.appendChild(this.host.ownerDocument.createElement('div'));
    probe.style.backgroundColor = color;
    const { backgroundColor } = getComputedStyle(probe);
    probe.remove();
    return backgroundColor;
  }

  get hasFallback(): boolean {
    return this.#fallback.assignedElements().length > 0;
  }

  hideFallback(): void {
    if (!this.#fallback.hidden) this.#fallback.hidden = true;
  }

  /** Shows the fallback slot and fires `camera-error` if WebGL2 is not available. */
  noteSupport(supported: boolean): void {
    const { host } = this;
    this.#fallback.hidden = supported;
    if (!supported) reportError(host, { message: `<${host.localName}> WebGL2 is not available.` });
  }

  /** `box` is in CSS pixels on the canvas. */
  showZoomBox(box: Rect | null): void {
    if (!box) return this.#zoomBox?.remove();
    const element = (this.#zoomBox ??= Object.assign(document.createElement('div'), {
      part: 'zoom-box',
    }));
    const [left, top, width, height] = box.map((part) => `${part}px`);
    Object.assign(element.style, { left, top, width, height });
    if (!element.parentNode) this.stage.append(element);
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
   * Returns an event's position on the canvas, in CSS pixels. Only offsetX and offsetY undo every
   * CSS transform, and only while an event is being dispatched to the canvas, so any other event is
   * replayed there.
   */
  locate(event: Pick<MouseEvent, 'clientX' | 'clientY'>): Vec2 {
    const { canvas } = this;
    // offsetX and offsetY don't undo CSS zoom.
    const zoom = cssZoomOf(canvas);
    const placeOf = ({ offsetX, offsetY }: MouseEvent): Vec2 => [offsetX / zoom, offsetY / zoom];
    if ((event as MouseEvent).target === canvas) return placeOf(event as MouseEvent);
    let place: Vec2 = [0, 0];
    const { clientX, clientY } = event;
    // A synthetic event keeps fractions of a pixel only if its type is a real pointer event type.
    const type = 'pointerout';
    canvas.addEventListener(type, (replay) => (place = placeOf(replay)), { once: true });
    canvas.dispatchEvent(new PointerEvent(type, { clientX, clientY }));
    return place;
  }
}
