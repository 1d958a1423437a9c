import { Controls } from './controls.js';
import { EdgePan } from './edge-pan.js';
import { Gamepads } from './gamepad.js';
import { Gestures } from './gestures.js';
import type { InputHost } from './host.js';
import { Hover } from './hover.js';
import { Keys } from './keys.js';
import { Listeners } from './listeners.js';
import { Pointer } from './pointer.js';
import { SpaceBar } from './space-bar.js';
import { isCooperative } from './targets.js';
import { Wheel } from './wheel.js';

/** All of a viewport's input devices. */
export class Input {
  readonly gamepads: Gamepads;
  readonly pointer: Pointer;
  readonly hover: Hover;
  readonly edgePan: EdgePan;
  readonly #gestures: Gestures;
  readonly #keys: Keys;
  readonly #space: SpaceBar;
  readonly #wheel: Wheel;
  readonly #listeners = new Listeners();

  constructor(readonly host: InputHost) {
    const controls = new Controls(host);
    this.#gestures = new Gestures(controls);
    this.#keys = new Keys(host, controls);
    this.#wheel = new Wheel(host, this.#gestures);
    this.hover = new Hover(host, () => this.edgePan.wake());
    this.edgePan = new EdgePan(host, this.#gestures, this.hover);
    this.#space = new SpaceBar(host, this.hover);
    this.pointer = new Pointer(host, this.#gestures, this.#space, this.hover);
    this.gamepads = new Gamepads(host, controls);
  }

  connect(): void {
    const listeners = this.#listeners;
    const { host } = this;
    const { ownerDocument } = host.element;
    for (const device of [this.hover, this.pointer, this.#keys, this.#space, this.#wheel]) {
      device.listen(listeners);
    }
    listeners.add(ownerDocument, 'fullscreenchange', () => this.update());
    listeners.add(ownerDocument.defaultView ?? ownerDocument, 'gamepadconnected', () => {
      if (host.options().gamepad) host.wake();
    });
  }

  disconnect(): void {
    this.#listeners.removeAll();
    for (const device of [this.pointer, this.hover, this.#keys, this.#space]) device.cancel();
    this.letGo();
  }

  /** Whether a drag, a wheel, a key, a stick or a fling has the camera. */
  isHeld(): boolean {
    return this.#gestures.holdsCamera || this.#isDriving();
  }

  /** Moves the camera for a frame, and says whether the next frame is needed too. */
  advance(dt: number): boolean {
    this.#gestures.fling.advance(dt);
    this.#keys.advance(dt);
    this.gamepads.advance(dt);
    this.edgePan.advance(dt);
    this.#keys.burst.advance(dt);
    this.#wheel.burst.advance(dt);
    return this.#isDriving();
  }

  /** Ends the present gesture, which was meant for another camera. */
  letGo(): void {
    this.#gestures.cancel();
    this.#keys.motion.stop();
    this.gamepads.motion.stop();
    this.edgePan.stop();
    this.#keys.burst.end();
    this.#wheel.burst.end();
  }

  /** Follows a change of the options. */
  update(): void {
    const { host } = this;
    const { one, two } = this.#gestures.touch;
    if (host.options().noControls && this.isHeld()) this.letGo();
    const scrolls = !one || isCooperative(host);
    // A property, so that markers and layers inherit it.
    const action = !scrolls ? 'none' : two ? 'pan-x pan-y' : 'auto';
    host.stage.style.setProperty('--_touch-action', action);
    this.pointer.lock.update();
  }

  #isDriving(): boolean {
    return (
      this.#gestures.fling.action !== null ||
      this.#keys.motion.isActive ||
      this.#keys.burst.isOn ||
      this.#wheel.burst.isOn ||
      this.gamepads.motion.isActive ||
      this.edgePan.isActive
    );
  }
}
