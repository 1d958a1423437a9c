import { vec3 } from 'gl-matrix';
import { easeInOut } from '../../math/easing.js';
import { lerp, nearestTurn } from '../../math/scalar.js';
import type { Vec2, Vec3 } from '../../math/types.js';
import { scalesOf, setScales } from '../spaces/scales.js';
import type { Context, Effect } from '../stages.js';
import { ANGLES, cloneState, copyState, sameState, type State } from '../state.js';
import { Timed } from '../timed.js';
import { mixAngles, type Turning } from '../turning.js';
import type { View } from '../view.js';

/**
 * The smallest tangent of half the field of view. During a blend, a perspective this narrow stands
 * in for a parallel projection.
 */
const FLATTEST = 1e-4;

/** Returns the tangent of half the vertical field of view, or 0 for a parallel projection. */
const spreadOf = (view: View): number => (view.isPerspective ? view.halfHeight / view.distance : 0);

/**
 * Blends from another camera's picture to this camera's. It is an effect on top of the pose and not
 * a transition, so input doesn't interrupt it.
 */
export class Blend extends Timed implements Effect {
  /** A picture that starts outside the new camera's limits would jump if it were confined. */
  readonly ignoresLimits: boolean;
  readonly #spread: number;
  readonly #firstEye: Vec3;
  /**
   * The previous lens's visible width and height at the starting pose, divided by the new lens's.
   */
  readonly #growth: Vec2;
  /** The camera's pose without the blend, as of the last `apply`. */
  readonly #baseState: State;
  readonly #turning: Turning;

  /** `from` is the previous camera's pose as a state of this camera, and `lens` is its view. */
  constructor(
    readonly context: Context,
    readonly from: State,
    lens: View,
    duration: number,
  ) {
    super(duration);
    for (const angle of ANGLES) from[angle] = nearestTurn(from[angle], context.eased[angle]);
    this.ignoresLimits = !sameState(context.limited(from, 'shown'), from);
    this.#spread = spreadOf(lens);
    const { halfWidth, halfHeight, eye } = context.viewOf(from);
    this.#firstEye = [...eye];
    this.#growth = [lens.halfWidth / halfWidth, lens.halfHeight / halfHeight];
    this.#baseState = cloneState(context.eased);
    // If the two rolls differ, there is no common horizon to keep level, and turning angle by angle
    // may go a long way round.
    const isTilted = from.roll !== context.eased.roll;
    this.#turning = (isTilted && context.space.freeTurning) || context.turning;
  }

  get #progress(): number {
    return easeInOut(this.elapsed / this.duration);
  }

  advance(dt: number): boolean {
    this.elapsed += dt;
    if (this.isTimeUp) this.end(true);
    return !this.ended;
  }

  apply(state: State, root: Vec3): void {
    const { from } = this;
    const progress = this.#progress;
    // If the underlying pose has jumped by whole turns, as in a reset, shift `from` by the same
    // turns, so that the picture doesn't change.
    for (const angle of ANGLES) {
      from[angle] += state[angle] - nearestTurn(state[angle], this.#baseState[angle]);
    }
    copyState(this.#baseState, state);
    vec3.lerp(state.anchor, state.anchor, from.anchor, 1 - progress);
    mixAngles(state, from, state, progress, this.#turning);
    state.radius = lerp(from.radius, state.radius, progress);
    const [start, end] = [scalesOf(from), scalesOf(state)];
    const scales = end.map((to, axis) =>
      start[axis] === to ? to : 1 / lerp(1 / start[axis], 1 / to, progress),
    );
    setScales(state, scales as Vec2);
    // Collision rays start from the previous camera's eye at first. That eye was outside all
    // solids, while its target may have been behind one.
    vec3.lerp(root, root, this.#firstEye, 1 - progress);
  }

  /** Blends the lens too, by a dolly zoom that keeps the plane of the target in place on screen. */
  finish(view: View): void {
    const spread = lerp(this.#spread, spreadOf(view), this.#progress);
    view.halfWidth *= lerp(this.#growth[0], 1, this.#progress);
    view.halfHeight *= lerp(this.#growth[1], 1, this.#progress);
    if (!spread) return;
    const distance = view.halfHeight / Math.max(spread, FLATTEST);
    const retreat = distance - this.context.shown.radius;
    vec3.scaleAndAdd(view.eye, view.eye, view.back, retreat);
    view.distance = distance;
    view.near = Math.max(view.near, retreat / 2, distance * 1e-4);
    view.far = Infinity;
  }
}
