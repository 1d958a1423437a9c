import { smoothingRate } from '../math/easing.js';
import type { InputAxes } from '../modes/bindings.js';
import type { Controls } from './controls.js';

const DEGREES_A_SECOND = 90;
const HEIGHTS_A_SECOND = 1;
const DOUBLINGS_A_SECOND = 2;
/** A speed within this share of full speed from the wanted one snaps to it, so that motion ends. */
const STOPPED = 1e-3;

export const idleAxes = (): InputAxes => ({
  right: 0,
  down: 0,
  lift: 0,
  turnRight: 0,
  turnDown: 0,
});

export const AXES = Object.keys(idleAxes()) as (keyof InputAxes)[];

const isNonZero = ({ right, down, lift, turnRight, turnDown }: InputAxes): boolean =>
  !!(right || down || lift || turnRight || turnDown);

/** Smooths the speeds that keys or gamepad sticks ask for, and moves the camera at those speeds. */
export class AxisMotion {
  wanted = idleAxes();
  #speeds = idleAxes();
  #seenRedirections = 0;

  constructor(
    readonly controls: Controls,
    readonly smoothing: 'keyboardSmoothing' | 'gamepadSmoothing',
  ) {}

  get isActive(): boolean {
    return isNonZero(this.wanted) || isNonZero(this.#speeds);
  }

  stop(): void {
    this.wanted = idleAxes();
    this.#speeds = idleAxes();
  }

  advance(dt: number, gain = 1): void {
    if (!dt || !this.isActive) return;
    const camera = this.controls.host.camera();
    // After a release, stop coasting as soon as anything else moves the camera.
    const overtaken = camera.context.redirections !== this.#seenRedirections;
    if (overtaken && !isNonZero(this.wanted)) return this.stop();
    const rate = smoothingRate(camera.get(this.smoothing) as number);
    const left = Math.exp(-rate * dt);
    const distances = idleAxes();
    for (const axis of AXES) {
      const wanted = this.wanted[axis];
      const gap = this.#speeds[axis] - wanted;
      this.#speeds[axis] = wanted + (Math.abs(gap * left) < STOPPED ? 0 : gap * left);
      // Integrate the smoothed speed exactly, so that the distance is the same at any frame rate.
      distances[axis] = (wanted * dt + (gap * (1 - left)) / rate) * gain;
    }
    this.#move(distances);
    this.#seenRedirections = camera.context.redirections;
  }

  /** Moves the camera. Each axis gives its distance as seconds at full speed. */
  #move({ right, down, lift, turnRight, turnDown }: InputAxes): void {
    const { controls } = this;
    const { host } = controls;
    const { travels } = host.bindings();
    // A fly camera looks to the right by the opposite yaw from a camera that orbits to the right.
    const degrees = travels ? -DEGREES_A_SECOND : DEGREES_A_SECOND;
    if (turnRight || turnDown) controls.rotate(turnRight * degrees, -turnDown * degrees);
    if (travels) {
      if (right || down || lift) controls.travel(right, lift, -down);
      return;
    }
    const pixels = -HEIGHTS_A_SECOND * host.camera().context.screen.height * host.scale();
    if (right || down) controls.pan(right * pixels, down * pixels);
    if (lift) controls.zoom(lift * DOUBLINGS_A_SECOND * Math.LN2, null);
  }
}
