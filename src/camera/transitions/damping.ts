import { vec3 } from 'gl-matrix';
import { leftAfter } from '../../math/easing.js';
import { RADIANS, TINY } from '../../math/scalar.js';
import type { Vec2, Vec3 } from '../../math/types.js';
import { createVec3 } from '../../math/vectors.js';
import { magnificationOf } from '../globe/altitude.js';
import { addPivot, type Pivot } from '../pivot.js';
import type { Context, Navigation } from '../stages.js';
import {
  addStates,
  cloneState,
  copyState,
  createState,
  type ReadonlyState,
  type State,
} from '../state.js';

/**
 * The pose snaps to the goal once the residual would move the picture by fewer pixels than this.
 */
export const REST_PIXELS = 0.05;

const NOTHING: ReadonlyState = createState();

/**
 * Damps the pose towards the goal. The pose is goal + residual and only the residual decays, so
 * rounding can't stall the movement at large coordinates.
 */
export class Damping {
  /** `Steering` explains `residual` and `steered`. */
  readonly residual = createState();
  readonly steered = { anchor: false, zoom: false };
  /** The exponential decay rates, per second. */
  rates = { pan: 0, zoom: 0, turn: 0 };

  #pivot: Pivot | null = null;
  #ledByZoom = false;
  #turnsWithZoom = false;
  #ledByPan = false;
  /** Moves of the goal that happen partway through the coming step, and when. */
  readonly #lateMoves: [move: vec3, time: number][] = [];

  constructor(readonly context: Context) {}

  get isSteered(): boolean {
    return this.steered.anchor || this.steered.zoom;
  }

  /** Whether any residual is left, not counting the parts that a driver is steering. */
  get isUnderWay(): boolean {
    const { anchor, yaw, pitch, roll, radius, zoom, stretch } = this.residual;
    const pans = !this.steered.anchor && !vec3.exactEquals(anchor, NOTHING.anchor);
    const zooms = !this.steered.zoom && zoom !== 0;
    return pans || zooms || yaw !== 0 || pitch !== 0 || roll !== 0 || radius !== 0 || stretch !== 0;
  }

  setNavigation({ pivot, ledByZoom, turnsWithZoom = false, ledByPan = false }: Navigation): void {
    this.#pivot = pivot;
    this.#ledByZoom = ledByZoom;
    this.#ledByPan = ledByPan;
    this.#turnsWithZoom = turnsWithZoom;
  }

  /** Notes that the anchor's goal moves within the coming step, and so has less time to be damped. */
  noteLateMove(from: Readonly<Vec3>, to: Readonly<Vec3>, [start, end]: Readonly<Vec2>): void {
    this.#lateMoves.push([vec3.subtract(createVec3(), to, from), (start + end) / 2]);
  }

  decay(dt: number): void {
    const { residual, steered, rates } = this;
    const turn = leftAfter(dt, this.#turnsWithZoom ? rates.zoom : rates.turn);
    const zoom = leftAfter(dt, this.#ledByPan ? rates.pan : rates.zoom);
    const pan = this.#ledByZoom ? zoom : leftAfter(dt, rates.pan);
    if (!steered.anchor) vec3.scale(residual.anchor, residual.anchor, pan);
    for (const [move, time] of this.#lateMoves) {
      const undamped = leftAfter(Math.max(dt - time, 0), rates.pan) - pan;
      vec3.scaleAndAdd(residual.anchor, residual.anchor, move, -undamped);
    }
    this.#lateMoves.length = 0;
    if (residual.stretch) residual.stretch *= this.#leftOfLogZoom(zoom);
    if (!steered.zoom) residual.zoom *= zoom;
    residual.radius *= zoom;
    residual.yaw *= turn;
    residual.pitch *= turn;
    residual.roll *= turn;
  }

  /** Snaps to the goal if it is near enough. Returns whether any residual is left. */
  settle(): boolean {
    if (this.#pixelsLeft() >= REST_PIXELS) return true;
    this.arrive();
    return false;
  }

  arrive(): void {
    copyState(this.residual, NOTHING);
    this.#pivot = null;
    this.#lateMoves.length = 0;
  }

  /** Writes the damped state, goal + residual, keeping any pivot at its place on screen. */
  apply(eased: State): void {
    const { residual } = this;
    const { goal } = this.context;
    addStates(eased, goal, residual);
    this.context.turning.by(eased, goal, residual, 1);
    eased.zoom = residual.zoom ? 1 / Math.max(1 / goal.zoom + residual.zoom, TINY) : goal.zoom;
    eased.stretch = goal.stretch * Math.exp(residual.stretch);
    this.#addPivot(eased, goal, 1);
    this.#addPivot(eased, eased, -1);
  }

  /** Writes the damped state as it will be in `dt` seconds, leaving the residual unchanged. */
  peek(eased: State, dt: number): void {
    const residual = cloneState(this.residual);
    this.decay(dt);
    this.apply(eased);
    copyState(this.residual, residual);
  }

  /** Recomputes the residual after the goal has changed, so that the picture doesn't jump. */
  rebase(eased = this.context.eased): void {
    const { residual } = this;
    const { goal } = this.context;
    addStates(residual, eased, goal, -1);
    this.context.turning.between(residual, goal, eased);
    residual.zoom = 1 / eased.zoom - 1 / goal.zoom;
    residual.stretch = Math.log(eased.stretch / goal.stretch);
    this.#addPivot(residual, goal, -1);
    this.#addPivot(residual, eased, 1);
  }

  /**
   * Returns the share of the zoom's logarithm that is left once its residual has shrunk to `left`.
   * The stretch keeps in step with that, so that a zoom of x alone leaves the scale of y as it is.
   */
  #leftOfLogZoom(left: number): number {
    const gap = Math.max(this.residual.zoom * this.context.goal.zoom, TINY - 1);
    return gap ? Math.log1p(gap * left) / Math.log1p(gap) : left;
  }

  #addPivot(out: State, state: ReadonlyState, sign: 1 | -1): void {
    if (this.#pivot) addPivot(out.anchor, this.#pivot, state, this.context.viewOf(state), sign);
  }

  /** Returns the furthest, in pixels, that any point of the picture still has to move. */
  #pixelsLeft(): number {
    const { residual: left } = this;
    const { goal, view, screen } = this.context;
    const { unitsPerPixel } = view;
    const diagonal = Math.sqrt(screen.width ** 2 + screen.height ** 2);
    // The most pixels from the point that stays in place, the pivot or the centre, to a corner.
    const reach = this.#pivot ? diagonal : diagonal / 2;
    const turn = (Math.abs(left.yaw) + Math.abs(left.pitch) + Math.abs(left.roll)) * RADIANS;
    const scale = Math.abs(left.zoom * goal.zoom) + Math.abs(left.radius / (goal.radius || 1));
    const pixels =
      view.pixelLengthOf(left.anchor) +
      turn * Math.max(reach, goal.radius / unitsPerPixel) +
      (scale + Math.abs(left.stretch)) * reach;
    return pixels * magnificationOf(goal, this.context.options);
  }
}
