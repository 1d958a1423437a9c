import { RADIANS, TINY } from '../../math/scalar.js';
import type { Pin } from '../pin.js';
import { CHANNELS, createState, PITCH, RADIUS, type State, X, Y, YAW, Z, ZOOM } from '../state.js';
import { View } from '../view.js';

/** The pose snaps to the goal once what remains would move the picture by less. */
export const REST_PIXELS = 0.05;

/** The rules of one kind of camera. */
export interface Space {
  /** Moves a state inside the limits. */
  confine(state: State): void;
  /** Writes the eye, axes and lens of a state into a view, and no matrices. */
  frame(state: State, view: View): void;
}

/** Eases toward the goal. The pose is goal + remainder, which can't stall at large coordinates. */
export class Motion {
  readonly request = createState();
  readonly goal = createState();
  /** Its zoom is measured in 1 / zoom, in which zooming about a point is a straight line. */
  readonly remainder = createState();
  /** The pose before blend and shake. */
  readonly eased = createState();

  /** The length of this step. A field, because passing a fraction to a function can allocate. */
  dt = 0.5;
  panRate = 0.5;
  zoomRate = 0.5;
  rotateRate = 0.5;
  /** The anchor is moving because of a zoom, and so at the zoom's rate. */
  ledByZoom = false;
  /** A bit for each channel whose remainder the follow camera moves by its own rules. */
  steered = 0;

  /**
   * A world point that keeps its place on screen while the camera zooms or turns: its offset from
   * the anchor in half widths, half heights and radii.
   */
  pin: Pin | null = null;

  /** For working out what a state would show. */
  readonly #scratch = new View();

  constructor(
    readonly rules: Space,
    readonly view: View,
  ) {}

  decay(): void {
    const { remainder, dt } = this;
    let rate = -1;
    let factor = 0;
    for (let channel = 0; channel < CHANNELS; channel++) {
      if (remainder[channel] === 0 || this.steered & (1 << channel)) continue;
      const turns = channel === YAW || channel === PITCH;
      const pans = channel <= Z && !this.ledByZoom;
      const next = turns ? this.rotateRate : pans ? this.panRate : this.zoomRate;
      if (next !== rate) {
        rate = next;
        factor = rate === Infinity ? 0 : Math.exp(-rate * dt);
      }
      remainder[channel] *= factor;
    }
  }

  /** Snaps to the goal if it is near enough, and says whether anything remains. */
  settle(): boolean {
    const { remainder: left, goal, view } = this;
    const pixel = (2 * view.halfHeight) / view.height;
    const corner = Math.sqrt(view.width * view.width + view.height * view.height) / 2;
    const reach = this.pin ? 2 * corner : corner;
    const shift = Math.sqrt(left[X] * left[X] + left[Y] * left[Y] + left[Z] * left[Z]);
    const turn = (Math.abs(left[YAW]) + Math.abs(left[PITCH])) * RADIANS;
    const scale = Math.abs(left[ZOOM] * goal[ZOOM]) + Math.abs(left[RADIUS] / (goal[RADIUS] || 1));
    const pixels = shift / pixel + turn * Math.max(reach, goal[RADIUS] / pixel) + scale * reach;
    if (pixels >= REST_PIXELS) return true;
    this.arrive();
    return false;
  }

  arrive(): void {
    this.remainder.fill(0);
    this.pin = null;
  }

  /** Writes `eased` from the goal and the remainder. */
  compose(): void {
    const { eased, goal, remainder } = this;
    for (let channel = 0; channel < CHANNELS; channel++) {
      eased[channel] = goal[channel] + remainder[channel];
    }
    eased[ZOOM] = remainder[ZOOM]
      ? 1 / Math.max(1 / goal[ZOOM] + remainder[ZOOM], TINY)
      : goal[ZOOM];
    if (!this.pin) return;
    this.addPin(eased, goal, 1);
    this.addPin(eased, eased, -1);
  }

  /** After the goal has changed: finds the remainder that leaves the picture as it is. */
  rebase(): void {
    const { eased, goal, remainder } = this;
    for (let channel = 0; channel < CHANNELS; channel++) {
      remainder[channel] = eased[channel] - goal[channel];
    }
    remainder[ZOOM] = 1 / eased[ZOOM] - 1 / goal[ZOOM];
    this.addPin(remainder, goal, -1);
    this.addPin(remainder, eased, 1);
  }

  /** Adds or subtracts the vector from the anchor to the pin, as it is in `state`. */
  addPin(out: State, state: State, sign: 1 | -1): void {
    const { pin } = this;
    if (!pin) return;
    const { right, up, back, halfWidth, halfHeight } = this.viewOf(state);
    for (let axis = 0; axis < 3; axis++) {
      const lateral = right[axis] * pin[0] * halfWidth + up[axis] * pin[1] * halfHeight;
      out[axis] += sign * (lateral + back[axis] * pin[2] * state[RADIUS]);
    }
  }

  /** What a state would show. Valid until the next call. */
  viewOf(state: State): View {
    this.rules.frame(state, this.#scratch);
    return this.#scratch;
  }
}
