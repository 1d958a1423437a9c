import { canScroll } from '../camera/scrolling.js';
import { HUGE } from '../math/scalar.js';
import { ARROWS_MOVE, type KeyMap } from '../modes/bindings.js';
import { bindsSpace } from './actions.js';
import { Burst } from './burst.js';
import { isDialog, keepsKey } from './content.js';
import { type Controls, ZOOM_NOTCH } from './controls.js';
import { AxisMotion, idleAxes } from './axis-motion.js';
import type { InputHandler } from './handler.js';
import type { InputHost } from './host.js';
import { Listeners } from './listeners.js';
import { centreOf, isDocument, landedOn, lockedAxisOf, pathOf } from './targets.js';

/** The zoom direction by `KeyboardEvent.key`, since these keys' positions vary with the layout. */
const ZOOM_KEYS: Record<string, number | undefined> = { '+': 1, '=': 1, '-': -1, _: -1 };
/**
 * The share of a notch that each key repeat zooms by. Full notches, 30 a second, would be too fast.
 */
const REPEAT_SHARE = 0.25;
/** The seconds that a held key may take to start repeating. */
const REPEAT_DELAY = 0.7;

/** How many views down each key scrolls a document. */
const PAGE_KEYS: Record<string, number | undefined> = {
  PageUp: -0.9,
  PageDown: 0.9,
  End: Infinity,
};

const PAN_AXES = ['right', 'down'];

function isShortcut(event: KeyboardEvent): boolean {
  // AltGr reads as Ctrl and Alt, and some layouts need it for + or -.
  return (event.metaKey || event.ctrlKey || event.altKey) && !event.getModifierState('AltGraph');
}

/** Handles the keyboard while the viewport, or a button or a link in its scene, has the focus. */
export class Keys implements InputHandler {
  readonly #motion: AxisMotion;
  /** Makes the repeats of a zoom key count as one movement, until the key is released. */
  readonly #burst = new Burst();
  readonly #afterPage = new Listeners();
  /** A popover that was pressed last. That has given the viewport the focus, but not the keys. */
  #dialog: Element | undefined;
  #zoomCode = '';
  #shift = false;
  /**
   * Maps each held key's `code` to its name in the key maps. A keypad arrow is named as an arrow
   * key.
   */
  readonly #held = new Map<string, string>();
  /** The keys pressed since the last frame, so that a tap between two frames still counts. */
  readonly #justPressed = new Set<string>();

  constructor(
    readonly host: InputHost,
    readonly controls: Controls,
  ) {
    this.#motion = new AxisMotion(controls, 'keyboardSmoothing');
  }

  listen(listeners: Listeners): void {
    const { element } = this.host;
    listeners.add(element, 'keydown', (event: KeyboardEvent) => this.#down(event));
    listeners.add(element, 'keyup', (event: KeyboardEvent) => this.#up(event));
    listeners.add(element, 'blur', () => this.reset());
    listeners.add(element, 'mousedown', (event) => {
      this.#dialog = pathOf(event, this.host).find(isDialog);
    });
  }

  reset(): void {
    this.#held.clear();
    this.#justPressed.clear();
    this.#shift = false;
    this.#afterPage.removeAll();
    this.#dialog = undefined;
    this.stop();
  }

  stop(): void {
    this.#burst.end();
    this.#motion.stop();
  }

  get isMoving(): boolean {
    return this.#motion.isActive || this.#burst.isOn;
  }

  advance(dt: number): void {
    this.#burst.advance(dt);
    if (!dt || !(this.#held.size || this.#justPressed.size || this.#motion.isActive)) return;
    const { host } = this;
    const map = this.#map();
    const wanted = idleAxes();
    for (const code of new Set([...this.#held.values(), ...this.#justPressed])) {
      const [axis, sign] = map[code] ?? [];
      if (axis && sign) wanted[axis] = Math.sign(wanted[axis] + sign);
    }
    this.#justPressed.clear();
    // A walking camera can't rise, so the up and down keys must not reduce its horizontal speed.
    if (host.bindings().travels && host.camera().get('eyeHeight')) wanted.lift = 0;
    const boosts = this.#shift && host.bindings().travels;
    const boost = boosts ? (host.camera().get('flyBoost') as number) : 1;
    const scale = boost / (Math.hypot(wanted.right, wanted.down, wanted.lift) || 1);
    wanted.right *= scale;
    wanted.down *= scale;
    wanted.lift *= scale;
    this.#motion.wanted = wanted;
    this.#motion.advance(dt);
  }

  #map(): KeyMap {
    const { host } = this;
    return this.#steers
      ? host.bindings().keys(host.options(), this.#shift, host.camera().context.options)
      : {};
  }

  /** A key along an axis that `pan-axes` rules out is left to scroll the page. */
  #moves(name: string): boolean {
    const [axis] = this.#map()[name] ?? [];
    return !!axis && axis !== PAN_AXES[lockedAxisOf(this.host) ?? -1];
  }

  get #steers(): boolean {
    const { keys, noControls } = this.host.options();
    return keys && !noControls;
  }

  #up({ code, key, shiftKey }: KeyboardEvent): void {
    this.#shift = shiftKey;
    this.#held.delete(code);
    // A Mac sends no keyup for keys released while ⌘ is down.
    if (key === 'Meta') this.#held.clear();
    if (code === this.#zoomCode) this.#burst.end();
    // The released key may have been cancelling out an opposite key that is still held.
    if (this.#held.size) this.host.wake();
  }

  #down(event: KeyboardEvent): void {
    const { host } = this;
    const { code, key } = event;
    this.#shift = event.shiftKey;
    // A Mac may send no keyup while ⌘ is down, so forget the held keys.
    if (event.metaKey) this.#held.clear();
    if (event.target !== host.element) return this.#downInContent(event);
    if (event.defaultPrevented || isShortcut(event) || this.#dialog?.getClientRects().length)
      return;

    const name = Object.hasOwn(ARROWS_MOVE, key) ? key : code;
    if (key === 'Enter') {
      if (!event.repeat) host.pick('pick', centreOf(host), event);
      if (!this.#steers) return;
    } else if (code === 'Space' && bindsSpace(host.options())) {
      // Space is a drag modifier here, so it must neither move the camera up nor scroll the page.
    } else if (this.#moves(name)) {
      this.#held.set(code, name);
      this.#justPressed.add(name);
      host.wake();
    } else return this.command(event);
    event.preventDefault();
  }

  /** Lets a key on a button or a link reach the camera, once every listener of the page has had it. */
  #downInContent(event: KeyboardEvent): void {
    const { host } = this;
    const target = landedOn(event, host);
    if (!target || target === 'html') return;
    const isKept = (box: Element): boolean => keepsKey(box, event.key);
    if (pathOf(event, host).some(isKept)) return;
    this.#afterPage.removeAll();
    this.#afterPage.add(host.element.ownerDocument.defaultView!, 'keydown', (last) => {
      this.#afterPage.removeAll();
      if (last === event) this.command(event);
    });
  }

  /** Handles the keys that act once for each press: those that zoom, reset and turn pages. */
  command(event: KeyboardEvent): void {
    const { controls } = this;
    const { key } = event;
    const zoom = ZOOM_KEYS[key];
    if (!this.#steers || event.defaultPrevented || isShortcut(event)) return;
    if (typeof zoom === 'number') {
      this.#zoomCode = event.code;
      // The key's release only comes here from inside the viewport.
      if (event.composedPath().includes(this.host.element)) this.#burst.extend(REPEAT_DELAY);
      controls.zoom(zoom * ZOOM_NOTCH * (event.repeat ? REPEAT_SHARE : 1), null);
    } else if (key === 'Home') controls.reset();
    else if (!this.#turnPage(key)) return;
    event.preventDefault();
  }

  /** Returns false where the view can't move, so that the key scrolls the page instead. */
  #turnPage(key: string): boolean {
    const { host } = this;
    const { context } = host.camera();
    const views = PAGE_KEYS[key];
    if (typeof views !== 'number' || !isDocument(host)) return false;
    context.host.willMove();
    if (!canScroll([0, views], context) || (key === 'End' && !host.camera().get('limits')))
      return false;
    this.controls.scroll(0, Math.min(views * context.screen.free.height * host.scale(), HUGE));
    return true;
  }
}
