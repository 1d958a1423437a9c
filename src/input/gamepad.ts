import { clamp } from '../math/scalar.js';
import type { InputAxes } from '../modes/bindings.js';
import type { Controls } from './controls.js';
import { AXES, AxisMotion, idleAxes } from './axis-motion.js';
import type { InputHandler } from './handler.js';
import type { InputHost } from './host.js';
import type { Listeners } from './listeners.js';

/** Buttons of the standard mapping. */
const LEFT_TRIGGER = 6;
const RIGHT_TRIGGER = 7;

/** Rescales what lies beyond the dead zone to start from 0. */
const beyond = (value: number, deadzone: number): number =>
  clamp((value - deadzone) / (1 - deadzone), 0, 1) || 0;

/** Gamepad input. Sticks fire no events, so they are polled each frame while a pad is connected. */
export class Gamepads implements InputHandler {
  readonly #motion: AxisMotion;
  isConnected = false;

  constructor(
    readonly host: InputHost,
    controls: Controls,
  ) {
    this.#motion = new AxisMotion(controls, 'gamepadSmoothing');
  }

  listen(listeners: Listeners): void {
    const { host } = this;
    listeners.addToPage(host.element, 'gamepadconnected', () => {
      if (host.options().gamepad) host.wake();
    });
  }

  get isMoving(): boolean {
    return this.#motion.isActive;
  }

  stop(): void {
    this.#motion.stop();
  }

  /** Reads the sticks, and says whether they move the camera. */
  poll(): boolean {
    const { gamepad, noControls, gamepadDeadzone: deadzone } = this.host.options();
    if (!gamepad && !this.isConnected) return this.#motion.isActive;
    const pads = gamepad && !noControls ? this.#pads() : [];
    this.isConnected = pads.length > 0;
    const wanted = idleAxes();
    const addStick = (across: keyof InputAxes, down: keyof InputAxes, x = 0, y = 0): void => {
      const radius = Math.hypot(x, y);
      const scale = beyond(radius, deadzone) / radius || 0;
      wanted[across] += x * scale || 0;
      wanted[down] += y * scale || 0;
    };
    for (const { axes, buttons } of pads) {
      if (!this.host.bindings().leavesLeftStick) addStick('right', 'down', axes[0], axes[1]);
      if (this.host.bindings().turnStick) addStick('turnRight', 'turnDown', axes[2], axes[3]);
      const pull = (index: number): number => beyond(buttons[index]?.value, deadzone);
      wanted.lift += pull(RIGHT_TRIGGER) - pull(LEFT_TRIGGER);
    }
    for (const axis of AXES) wanted[axis] = clamp(wanted[axis], -1, 1);
    this.#motion.wanted = wanted;
    return this.#motion.isActive;
  }

  advance(dt: number): void {
    if (this.poll()) this.#motion.advance(dt, this.host.options().gamepadSensitivity);
  }

  #pads(): Gamepad[] {
    try {
      const all = this.host.element.ownerDocument.defaultView!.navigator.getGamepads();
      // In an unknown layout any axis may be a trigger or a pedal, which rests at -1.
      return [...all].filter((pad): pad is Gamepad => !!pad?.connected && pad.mapping !== '');
    } catch {
      // `getGamepads` is missing on an insecure page, and throws if a permissions policy forbids
      // it.
      return [];
    }
  }
}
