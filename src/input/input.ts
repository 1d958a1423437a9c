import { Controls } from './controls.js';
import { DoubleTap } from './double-tap.js';
import { EdgePan } from './edge-pan.js';
import { Gamepads } from './gamepad.js';
import { Gestures } from './gestures.js';
import type { InputHandler } from './handler.js';
import type { InputHost } from './host.js';
import { Hover } from './hover.js';
import { Keys } from './keys.js';
import { Listeners } from './listeners.js';
import { Pointer } from './pointer.js';
import { SpaceBar } from './space-bar.js';
import { Wheel } from './wheel.js';

/** All of a viewport's input devices. */
export class Input {
  readonly gamepads: Gamepads;
  readonly pointer: Pointer;
  readonly hover: Hover;
  readonly keys: Keys;

  readonly #gestures: Gestures;
  readonly #handlers: InputHandler[];
  readonly #listeners = new Listeners();

  constructor(readonly host: InputHost) {
    const controls = new Controls(host);
    const gestures = (this.#gestures = new Gestures(host, controls));
    const hover = (this.hover = new Hover(host, () => edgePan.wake()));
    const edgePan: EdgePan = new EdgePan(host, gestures, hover);
    const space = new SpaceBar(host, hover);
    this.pointer = new Pointer(host, gestures, space, hover, (...tap) => {
      for (const handler of this.#handlers) handler.tap?.(...tap);
    });
    this.keys = new Keys(host, controls);
    this.gamepads = new Gamepads(host, controls);
    // The handlers receive events, and move the camera in each frame, in this order.
    this.#handlers = [
      hover,
      this.pointer,
      gestures,
      new DoubleTap(host, controls),
      this.keys,
      space,
      this.gamepads,
      edgePan,
      new Wheel(host, gestures),
    ];
  }

  connect(): void {
    const listeners = this.#listeners;
    for (const handler of this.#handlers) handler.listen?.(listeners);
    listeners.add(this.host.element.ownerDocument, 'fullscreenchange', () => this.configure());
  }

  disconnect(): void {
    this.#listeners.removeAll();
    for (const handler of this.#handlers) handler.reset?.();
    this.stop();
  }

  /** Applies changed options. */
  configure(): void {
    if (this.host.options().noControls && this.isHeld()) this.stop();
    for (const handler of this.#handlers) handler.configure?.();
  }

  /** Whether a pointer that drags or pinches the camera is down. */
  isPressed(): boolean {
    return this.#gestures.holdsCamera;
  }

  /** Whether the camera or the page is handling a press, so that it selects no text. */
  isTaken(): boolean {
    return this.#gestures.isTaken;
  }

  /** Whether a drag, the wheel, a key, a stick or a fling is controlling the camera. */
  isHeld(): boolean {
    return this.isPressed() || this.#isMoving;
  }

  /** Moves the camera for a frame, and returns whether the next frame is needed too. */
  advance(dt: number): boolean {
    for (const handler of this.#handlers) handler.advance?.(dt);
    return this.#isMoving;
  }

  afterStep(): void {
    for (const handler of this.#handlers) handler.afterStep?.();
  }

  /** Ends the current gesture, as when the camera that it was meant for is replaced. */
  stop(): void {
    for (const handler of this.#handlers) handler.stop?.();
  }

  get #isMoving(): boolean {
    return this.#handlers.some((handler) => handler.isMoving);
  }
}
