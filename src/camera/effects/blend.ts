import { vec3 } from 'gl-matrix';
import { easeInOut } from '../../math/easing.js';
import { lerp, nearestTurn } from '../../math/scalar.js';
import type { Vec2, Vec3 } from '../../math/types.js';
import type { Context, Effect } from '../stages.js';
import { ANGLES, cloneState, copyState, sameState, type State } from '../state.js';
import { Timed } from '../timed.js';
import { mixAngles, type Turning } from '../turning.js';
import type { View } from '../view.js';

/** A parallel projection is drawn as a perspective this narrow while it blends. */
const FLATTEST = 1e-4;

/** How fast the view widens with depth: the tangent of half the field of view, or 0. */
const spreadOf = (view: View): number => (view.isPerspective ? view.halfHeight / view.distance : 0);

/** A switch from another camera. It lies over the pose, so input doesn't cut it short. */
export class Blend extends Timed implements Effect {
  /** A picture that starts outside the new camera's limits would jump if it were confined. */
  readonly ignoresLimits: boolean;
  readonly #spread: number;
  readonly #firstEye: Vec3;
  /** How much more the previous lens showed of the starting pose than the new one would. */
  readonly #growth: Vec2;
  /** The pose beneath, when it was last seen. */
  readonly #beneath: State;
  readonly #turning: Turning;

  /** `from` is the previous camera's pose as a state of this one, and `lens` what it showed. */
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
    this.#beneath = cloneState(context.eased);
    // With two horizons there is none to keep level, and angle by angle may be a long way round.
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
    // Whole turns of the pose beneath, as after a reset, leave its picture as it is.
    for (const angle of ANGLES) {
      from[angle] += state[angle] - nearestTurn(state[angle], this.#beneath[angle]);
    }
    copyState(this.#beneath, state);
    vec3.lerp(state.anchor, state.anchor, from.anchor, 1 - progress);
    mixAngles(state, from, state, progress, this.#turning);
    state.radius = lerp(from.radius, state.radius, progress);
    if (from.zoom !== state.zoom) state.zoom = 1 / lerp(1 / from.zoom, 1 / state.zoom, progress);
    // The previous camera's eye was outside all solids, while its target may have been behind one.
    vec3.lerp(root, root, this.#firstEye, 1 - progress);
  }

  /** Eases from the previous lens too, by a dolly zoom that holds the target's plane. */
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
