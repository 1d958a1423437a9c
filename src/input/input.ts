import { Controls } from './controls.js';
import { Gamepads } from './gamepad.js';
import { Gestures } from './gestures.js';
import type { InputHost } from './host.js';
import { Keys } from './keys.js';
import { Listeners } from './listeners.js';
import { Pointer } from './pointer.js';
import { isCooperative } from './targets.js';
import { listenToWheel } from './wheel.js';

/** All of a viewport's input devices. */
export class Input {
  readonly gamepads: Gamepads;
  readonly pointer: Pointer;
  readonly #gestures: Gestures;
  readonly #keys: Keys;
  readonly #listeners = new Listeners();

  constructor(readonly host: InputHost) {
    const controls = new Controls(host);
    this.#gestures = new Gestures(controls);
    this.#keys = new Keys(host, controls);
    this.pointer = new Pointer(host, this.#gestures, this.#keys);
    this.gamepads = new Gamepads(host, controls);
  }

  connect(): void {
    const listeners = this.#listeners;
    const { host } = this;
    const { ownerDocument } = host.element;
    this.pointer.listen(listeners);
    this.#keys.listen(listeners);
    listenToWheel(listeners, host, this.#gestures);
    listeners.add(ownerDocument, 'fullscreenchange', () => this.update());
    listeners.add(ownerDocument.defaultView ?? ownerDocument, 'gamepadconnected', () => {
      if (host.options().gamepad) host.wake();
    });
  }

  disconnect(): void {
    this.#listeners.removeAll();
    this.pointer.cancel();
    this.#keys.cancel();
    this.letGo();
  }

  /** Whether a drag, a key, a stick or a fling has the camera. */
  isHeld(): boolean {
    return this.#gestures.holdsCamera || this.#isDriving();
  }

  /** Moves the camera for a frame, and says whether the next frame is needed too. */
  advance(dt: number): boolean {
    this.#gestures.fling.advance(dt);
    this.#keys.advance(dt);
    this.gamepads.advance(dt);
    return this.#isDriving();
  }

  /** Ends the present gesture, which was meant for another camera. */
  letGo(): void {
    this.#gestures.cancel();
    this.#keys.drive.stop();
    this.gamepads.drive.stop();
  }

  /** Follows a change of the options. */
  update(): void {
    const { host } = this;
    const { one, two } = this.#gestures.touch;
    if (host.options().noControls && this.isHeld()) this.letGo();
    const scrolls = !one || isCooperative(host);
    // A property, so that markers inherit it.
    const action = !scrolls ? 'none' : two ? 'pan-x pan-y' : 'auto';
    host.stage.style.setProperty('--_touch-action', action);
    this.pointer.lock.update();
  }

  #isDriving(): boolean {
    const { action } = this.#gestures.fling;
    return action !== null || this.#keys.drive.isActive || this.gamepads.drive.isActive;
  }
}
