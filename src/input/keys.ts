import { ARROWS_MOVE, type KeyMap } from '../modes/bindings.js';
import { bindsSpace } from './actions.js';
import { Burst } from './burst.js';
import { type Controls, ZOOM_NOTCH } from './controls.js';
import { AxisMotion, idleAxes } from './axis-motion.js';
import type { InputHandler } from './handler.js';
import type { InputHost } from './host.js';
import type { Listeners } from './listeners.js';
import { centreOf } from './targets.js';

/** The zoom direction by `KeyboardEvent.key`, since these keys' positions vary with the layout. */
const ZOOM_KEYS: Record<string, number | undefined> = { '+': 1, '=': 1, '-': -1, _: -1 };
/**
 * The share of a notch that each key repeat zooms by. Full notches, 30 a second, would be too fast.
 */
const REPEAT_SHARE = 0.25;
/** The seconds that a held key may take to start repeating. */
const REPEAT_DELAY = 0.7;

/** Handles the keyboard while the viewport itself has focus. */
export class Keys implements InputHandler {
  readonly #motion: AxisMotion;
  /** Makes the repeats of a zoom key count as one movement, until the key is released. */
  readonly #burst = new Burst();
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
  }

  reset(): void {
    this.#held.clear();
    this.#justPressed.clear();
    this.#shift = false;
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
    const options = this.host.options();
    return options.keys && !options.noControls
      ? this.host.bindings().keys(options, this.#shift)
      : {};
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
    const { host, controls } = this;
    const { code, key } = event;
    this.#shift = event.shiftKey;
    // A Mac may send no keyup while ⌘ is down, so forget the held keys.
    if (event.metaKey) this.#held.clear();
    // AltGr reads as Ctrl and Alt, and some layouts need it for + or -.
    const chord = event.metaKey || event.ctrlKey || event.altKey;
    const isShortcut = chord && !event.getModifierState('AltGraph');
    if (event.target !== host.element || event.defaultPrevented || isShortcut) return;

    const options = host.options();
    const steers = options.keys && !options.noControls;
    const zoom = ZOOM_KEYS[key];
    const name = Object.hasOwn(ARROWS_MOVE, key) ? key : code;
    if (key === 'Enter') {
      if (!event.repeat) host.pick('pick', centreOf(host), event);
      if (!steers) return;
    } else if (code === 'Space' && bindsSpace(options)) {
      // Space is a drag modifier here, so it must neither move the camera up nor scroll the page.
    } else if (this.#map()[name]) {
      this.#held.set(code, name);
      this.#justPressed.add(name);
      host.wake();
    } else if (steers && typeof zoom === 'number') {
      this.#zoomCode = code;
      this.#burst.extend(REPEAT_DELAY);
      controls.zoom(zoom * ZOOM_NOTCH * (event.repeat ? REPEAT_SHARE : 1), null);
    } else if (steers && key === 'Home') controls.reset();
    else return;
    event.preventDefault();
  }
}
