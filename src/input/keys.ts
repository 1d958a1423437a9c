import { bindsSpace } from './bindings.js';
import { type Controls, ZOOM_NOTCH } from './controls.js';
import { Drive, LIFT, MOVE_X, MOVE_Y, TURN_X, TURN_Y } from './drive.js';
import type { InputHost } from './host.js';
import type { Listeners } from './listeners.js';
import { centreOf } from './targets.js';

/** For each `code`: the axis that it drives, and which way. */
type KeyMap = Record<string, [axis: number, sign: number] | undefined>;

const cross = (codes: string[], x: number, y: number): KeyMap => ({
  [codes[0]]: [y, -1],
  [codes[1]]: [x, -1],
  [codes[2]]: [y, 1],
  [codes[3]]: [x, 1],
});
const ARROWS = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'];
const WASD = cross(['KeyW', 'KeyA', 'KeyS', 'KeyD'], MOVE_X, MOVE_Y);
const TURNING = cross(ARROWS, TURN_X, TURN_Y);
const PANNING = cross(ARROWS, MOVE_X, MOVE_Y);
const FLYING: KeyMap = { ...WASD, ...TURNING, KeyE: [LIFT, 1], KeyQ: [LIFT, -1], Space: [LIFT, 1] };
const FLAT: KeyMap = { ...WASD, ...PANNING };
const FLAT_TURNING: KeyMap = { ...FLAT, KeyE: [TURN_X, 1], KeyQ: [TURN_X, -1] };

/** By `key`, since layouts put these in different places. */
const ZOOM_KEYS: Record<string, number | undefined> = { '+': 1, '=': 1, '-': -1, _: -1 };
/** A held key repeats some 30 times a second, which at full notches would be a blur. */
const REPEAT_SHARE = 0.25;

/** The keyboard, while the viewport itself has focus. */
export class Keys {
  readonly drive: Drive;
  isSpaceHeld = false;
  #shift = false;
  /** By `code`, the name in the key maps: a keypad's arrows go by their meaning. */
  readonly #held = new Map<string, string>();
  /** Pressed since the last frame, so that a tap between two frames still counts. */
  readonly #fresh = new Set<string>();

  constructor(
    readonly host: InputHost,
    readonly controls: Controls,
  ) {
    this.drive = new Drive(controls, 'keyboardSmoothing');
  }

  listen(listeners: Listeners): void {
    const { element } = this.host;
    listeners.add(element, 'keydown', (event: KeyboardEvent) => this.#down(event));
    listeners.add(element, 'keyup', (event: KeyboardEvent) => {
      this.#shift = event.shiftKey;
      this.#held.delete(event.code);
      if (event.code === 'Space') this.isSpaceHeld = false;
      // It may have been cancelling a key that is still held.
      if (this.#held.size) this.host.wake();
    });
    listeners.add(element, 'blur', () => this.cancel());
  }

  cancel(): void {
    this.#held.clear();
    this.#fresh.clear();
    this.#shift = this.isSpaceHeld = false;
    this.drive.stop();
  }

  advance(dt: number): void {
    if (!dt || !(this.#held.size || this.#fresh.size || this.drive.isActive)) return;
    const { wanted } = this.drive;
    const camera = this.host.camera();
    const map = this.#map();
    wanted.fill(0);
    for (const code of new Set([...this.#held.values(), ...this.#fresh])) {
      const [axis, sign] = map[code] ?? [0, 0];
      wanted[axis] = Math.sign(wanted[axis] + sign);
    }
    this.#fresh.clear();
    const boost = camera.mode === 'fly' && this.#shift ? camera.store.values.flyBoost : 1;
    const scale = boost / (Math.hypot(wanted[MOVE_X], wanted[MOVE_Y], wanted[LIFT]) || 1);
    for (let axis = MOVE_X; axis <= LIFT; axis++) wanted[axis] *= scale;
    this.drive.advance(dt);
  }

  #map(): KeyMap {
    const { keys, noControls, rotateDrag } = this.host.options();
    const { mode } = this.host.camera();
    if (!keys || noControls) return {};
    if (mode === 'orbit') return this.#shift ? PANNING : TURNING;
    if (mode === 'fly') return FLYING;
    return rotateDrag === 'none' ? FLAT : FLAT_TURNING;
  }

  #down(event: KeyboardEvent): void {
    const { host, controls } = this;
    const { code, key } = event;
    this.#shift = event.shiftKey;
    // A Mac sends no keyup for keys released while ⌘ is down.
    if (event.metaKey) this.#held.clear();
    // AltGr reads as Ctrl and Alt, and some layouts need it for + or -.
    const chord = event.metaKey || event.ctrlKey || event.altKey;
    const isShortcut = chord && !event.getModifierState('AltGraph');
    if (event.target !== host.element || event.defaultPrevented || isShortcut) return;

    const options = host.options();
    const steers = options.keys && !options.noControls;
    const zoom = ZOOM_KEYS[key];
    const name = ARROWS.includes(key) ? key : code;
    if (key === 'Enter') {
      if (!event.repeat) host.pick('pick', centreOf(host), event);
      if (!steers) return;
    } else if (code === 'Space' && bindsSpace(options) && !options.noControls) {
      this.isSpaceHeld = true;
    } else if (this.#map()[name]) {
      this.#held.set(code, name);
      this.#fresh.add(name);
      host.wake();
    } else if (steers && typeof zoom === 'number') {
      controls.zoom(zoom * ZOOM_NOTCH * (event.repeat ? REPEAT_SHARE : 1), null);
    } else if (steers && key === 'Home') controls.reset();
    else return;
    event.preventDefault();
  }
}
