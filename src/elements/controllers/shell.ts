import type { Vec2 } from '../../math/types.js';
import type { Mode } from '../../options/words.js';
import { cssZoomOf } from './css-zoom.js';
import { adoptStyles } from '../base/styles.js';

// `overflow: clip` can't be scrolled, not even by focusing a child. The stage lies below the
// host's outline, so that the focus ring shows over the picture.
const STYLES =
  ':host{display:block;position:relative;width:100%;aspect-ratio:16/9;contain:content;overflow:clip}' +
  ':host([hidden]){display:none}' +
  ':host(:focus-visible){outline:3px solid #4c9aff;outline-offset:-3px}' +
  '#stage,canvas,slot{position:absolute;inset:0}' +
  '#stage{z-index:-1}' +
  'canvas{width:100%;height:100%;touch-action:var(--_touch-action);' +
  '-webkit-user-select:none;user-select:none}' +
  'slot:not([hidden]){display:block;pointer-events:none}' +
  '::slotted(:not([slot=hint])){pointer-events:auto}' +
  '#stage [name=hint]{display:grid;place-content:center;padding:1em;text-align:center;' +
  'visibility:hidden;color:#fff;background:#000a}';

const HINT_MS = 1800;

const LABELS: Record<Mode, string> = {
  orbit: '3D view. Arrow keys turn it, with Shift they move it; plus and minus zoom.',
  fly: '3D view. W, A, S and D move, Q and E sink and rise, arrow keys look around.',
  '2d': '2D view. Arrow keys move it; plus and minus zoom.',
  follow: 'Game view.',
};

/** A viewport's shadow DOM. It is built once: frames and resizes never render a template. */
export class Stage {
  readonly element: HTMLElement;
  readonly slot: HTMLSlotElement;
  readonly #root: ShadowRoot;
  readonly #fallback: HTMLSlotElement;
  readonly #hint: HTMLSlotElement;
  #label: string | null = null;

  constructor(readonly host: HTMLElement) {
    const create = <Tag extends 'div' | 'canvas' | 'slot'>(
      tag: Tag,
      properties: object,
    ): HTMLElementTagNameMap[Tag] => Object.assign(document.createElement(tag), properties);
    const fallbackText = 'This view needs WebGL2, which is not available in this browser.';
    this.element = create('div', { id: 'stage' });
    this.slot = create('slot', {});
    this.#fallback = create('slot', { name: 'fallback', hidden: true, textContent: fallbackText });
    this.#hint = create('slot', { name: 'hint' });
    const canvas = create('canvas', { part: 'canvas' });
    this.element.append(canvas, this.slot, this.#fallback, this.#hint);
    this.#root = host.attachShadow({ mode: 'open' });
    this.#root.append(this.element);
  }

  get canvas(): HTMLCanvasElement {
    return this.element.firstChild as HTMLCanvasElement;
  }

  hostConnected(): void {
    const { host } = this;
    adoptStyles(this.#root, STYLES);
    if (!host.hasAttribute('tabindex')) host.tabIndex = 0;
    // Only this role makes a screen reader pass the arrow keys on.
    if (!host.hasAttribute('role')) host.setAttribute('role', 'application');
  }

  /** Keeps a label that suits the mode, unless the page has given its own. */
  describe(mode: Mode, hasKeys: boolean): void {
    const { host } = this;
    const present = host.getAttribute('aria-label');
    const isOurs =
      present === null ? !host.hasAttribute('aria-labelledby') : present === this.#label;
    const label = hasKeys ? LABELS[mode] : LABELS[mode].split('.')[0];
    if (isOurs && present !== label) host.setAttribute('aria-label', (this.#label = label));
  }

  showFallback(shown: boolean): void {
    this.#fallback.hidden = !shown;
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
