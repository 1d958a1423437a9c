import { smoothingRate } from '../math/easing.js';
import type { Controls } from './controls.js';

/**
 * What held keys and sticks ask for, each from -1 to 1. They say where the camera goes, which is
 * the opposite of a drag, where the world goes.
 */
export const MOVE_X = 0;
/** Down the screen; in fly, backward. */
export const MOVE_Y = 1;
/** Zooms in; in fly, rises. */
export const LIFT = 2;
export const TURN_X = 3;
export const TURN_Y = 4;

const DEGREES_A_SECOND = 90;
const HEIGHTS_A_SECOND = 1;
const DOUBLINGS_A_SECOND = 2;
/** A speed that has eased to under this share of full has stopped. */
const STOPPED = 1e-3;

/** Eases the speeds that a device asks for, and moves the camera at them. */
export class Drive {
  readonly wanted = new Float64Array(5);
  readonly #speeds = new Float64Array(5);
  #seenRedirections = 0;

  constructor(
    readonly controls: Controls,
    readonly smoothing: 'keyboardSmoothing' | 'gamepadSmoothing',
  ) {}

  get isActive(): boolean {
    return this.wanted.some(Boolean) || this.#speeds.some(Boolean);
  }

  stop(): void {
    this.wanted.fill(0);
    this.#speeds.fill(0);
  }

  advance(dt: number, gain = 1): void {
    if (!dt || !this.isActive) return;
    const { controls } = this;
    const camera = controls.host.camera();
    const { pipeline } = camera;
    // What is left after a release gives way to whatever else moves the camera.
    const overtaken = pipeline.redirections !== this.#seenRedirections;
    if (overtaken && !this.wanted.some(Boolean)) return this.stop();
    const rate = smoothingRate((camera.get as (name: string) => number)(this.smoothing));
    const left = Math.exp(-rate * dt);
    // The exact distance under an easing speed, so that it is the same at any frame rate.
    const way = this.wanted.map((wanted, axis) => {
      const gap = this.#speeds[axis] - wanted;
      this.#speeds[axis] = wanted + (Math.abs(gap * left) < STOPPED ? 0 : gap * left);
      return (wanted * dt + (gap * (1 - left)) / rate) * gain;
    });

    const flies = camera.mode === 'fly';
    if (way[TURN_X] || way[TURN_Y]) {
      const degrees = flies ? -DEGREES_A_SECOND : DEGREES_A_SECOND;
      controls.rotate(way[TURN_X] * degrees, -way[TURN_Y] * degrees);
    }
    const moves = way[MOVE_X] || way[MOVE_Y];
    const pixels = -HEIGHTS_A_SECOND * pipeline.view.height * controls.host.scale();
    if (!flies) {
      if (moves) controls.pan(way[MOVE_X] * pixels, way[MOVE_Y] * pixels);
      if (way[LIFT]) controls.zoom(way[LIFT] * DOUBLINGS_A_SECOND * Math.LN2, null);
    } else if (moves || way[LIFT]) controls.move(way[MOVE_X], way[LIFT], -way[MOVE_Y]);
    this.#seenRedirections = pipeline.redirections;
  }
}
