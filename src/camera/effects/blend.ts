import { nearestTurn } from '../../math/scalar.js';
import type { AnyCamera } from '../../modes/index.js';
import type { Space } from '../transitions/ease.js';
import { Move } from '../transitions/flight.js';
import { ANGLES, RADIUS, sameNumbers, type State } from '../state.js';
import type { View } from '../view.js';

/** A parallel projection is drawn as a perspective this narrow while it blends. */
const FLATTEST = 1e-4;

/** How fast the view widens with depth: the tangent of half the field of view, or 0. */
const spreadOf = (view: View): number => (view.distance ? view.halfHeight / view.distance : 0);

/** A switch from another camera. It lies over the pose, so input doesn't cut it short. */
export class Blend extends Move {
  /** A picture that starts outside the new camera's limits would jump if it were confined. */
  readonly ignoreLimits: boolean;
  readonly #spread: number;
  /** How much more the previous lens showed of the starting pose than the new one would. */
  readonly #growth: number;
  readonly #shown: State;
  readonly #space: Space;

  constructor(previous: AnyCamera, next: AnyCamera, duration: number) {
    const { shown, view } = previous.pipeline;
    const { eased } = next.pipeline.motion;
    const from = eased.slice();
    next.write(from, previous.read(shown) as object);
    for (const channel of ANGLES) from[channel] = nearestTurn(from[channel], eased[channel]);
    super(from, duration);

    const inside = from.slice();
    next.confine(inside);
    this.ignoreLimits = !sameNumbers(inside, from);
    this.#space = next;
    this.#spread = spreadOf(view);
    this.#shown = next.pipeline.shown;
    this.#growth = view.halfHeight / next.pipeline.motion.viewOf(from).halfHeight;
  }

  override apply(state: State): void {
    super.apply(state);
    if (!this.ignoreLimits) this.#space.confine(state);
  }

  /** Eases from the previous 3D lens too, by a dolly zoom that holds the target's plane. */
  mixLens(view: View): void {
    const left = 1 - this.progress;
    const own = spreadOf(view);
    const growth = 1 + (this.#growth - 1) * left;
    const spread = own + (this.#spread - own) * left;
    view.halfWidth *= growth;
    view.halfHeight *= growth;
    if (!spread) return;
    const distance = view.halfHeight / Math.max(spread, FLATTEST);
    const retreat = distance - this.#shown[RADIUS];
    for (let axis = 0; axis < 3; axis++) view.eye[axis] += view.back[axis] * retreat;
    view.distance = distance;
    view.near = Math.max(view.near, retreat / 2, distance * 1e-4);
    view.far = Infinity;
  }
}
