import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../math/types.js';
import { createVec3 } from '../../math/vectors.js';
import { type Raycaster, RAYS_A_FRAME } from '../collision/raycaster.js';
import { type Body, costOf, distanceAhead, sweep } from '../collision/sweep.js';
import type { Source } from '../host.js';
import type { Intent } from '../intent.js';
import type { SpatialOptions } from '../spaces/lens.js';
import type { Context, Driver, Navigator, Steering } from '../stages.js';
import type { State } from '../state.js';

/** How many of each frame's rays are kept for the stages that cast during the camera's step. */
const RESERVED_RAYS = 4;

export const POINT: Body = { points: [[0, 0, 0]], upright: null };

/**
 * Slides the anchor along walls as input moves it. The straight line from the pose to the goal is
 * always kept free of walls, so that damping can't cut through a corner.
 */
export class Slide implements Driver {
  /** Movement that waits for the next frame, because this one has used up its rays. */
  readonly #deferred = createVec3();

  /** `ignoresWalls` returns true for an intent that may move through walls. */
  constructor(
    readonly context: Context<SpatialOptions>,
    readonly steering: Steering,
    readonly raycaster: Raycaster,
    readonly ignoresWalls: (intent: Intent) => boolean = () => false,
  ) {}

  /** Wraps a navigator so that its moves slide along walls. */
  around(navigator: Navigator<SpatialOptions>): Navigator<SpatialOptions> {
    return (request, intent, context, source) => {
      const start = (context.transition ? context.eased : context.goal).anchor;
      const navigation = navigator(request, intent, context, source);
      if (!navigation || navigation.isBlocked) return navigation;
      return { ...navigation, isSteered: this.applyCollisions(request, start, intent) };
    };
  }

  steer(_dt: number): Source | null {
    const { goal, transition, isAnchorSteered } = this.context;
    const { residual } = this.steering;
    const deferred = this.#deferred;
    if (!isAnchorSteered || transition) vec3.zero(deferred);
    if (!vec3.length(deferred)) return null;

    const pose = vec3.add(createVec3(), goal.anchor, residual.anchor);
    this.steering.moveGoal(this.#slide(goal.anchor, goal.anchor));
    vec3.subtract(residual.anchor, pose, goal.anchor);
    return vec3.length(deferred) ? 'user' : null;
  }

  protected get body(): Body {
    return POINT;
  }

  /**
   * Applies collisions to a request whose anchor input has moved from `start`. Returns whether this
   * driver chose the anchor, which becomes the navigation's `isSteered`.
   */
  protected applyCollisions(request: State, start: Readonly<Vec3>, intent: Intent): boolean {
    const { transition, isAnchorSteered } = this.context;
    const wanted = this.limited(request.anchor);
    if (vec3.exactEquals(wanted, start) || this.ignoresWalls(intent)) return false;
    if (transition || !isAnchorSteered) vec3.zero(this.#deferred);
    if (this.raycaster.isOn) vec3.copy(request.anchor, this.#slide(start, wanted));
    return true;
  }

  /** Returns the nearest anchor position that `limits` allow. */
  protected limited(anchor: Readonly<Vec3>): Vec3 {
    return [...this.context.limited({ ...this.context.goal, anchor }).anchor];
  }

  /**
   * Returns where the anchor ends up when it slides from `start` toward `end` plus any deferred
   * movement. If the frame has too few rays left, the whole move is deferred.
   */
  #slide(start: Readonly<Vec3>, end: Readonly<Vec3>): Vec3 {
    const { raycaster, body } = this;
    const requested = vec3.add(createVec3(), end, this.#deferred) as Vec3;
    vec3.zero(this.#deferred);
    if (raycaster.raysThisFrame + costOf(body) + RESERVED_RAYS > RAYS_A_FRAME) {
      vec3.subtract(this.#deferred, requested, start);
      return [...start];
    }

    const from = this.context.eased.anchor;
    const wanted = this.limited(requested);
    if (body.upright) {
      const rise = vec3.dot(vec3.subtract(createVec3(), wanted, from), body.upright);
      vec3.scaleAndAdd(wanted, wanted, body.upright, -rise);
    }
    const [first = from, ...rest] = sweep(raycaster, body, from, wanted);
    const last = this.limited(rest.at(-1) ?? first);
    return rest.length && !this.#isClear(from, last) ? [...first] : last;
  }

  #isClear(from: Readonly<Vec3>, to: Readonly<Vec3>): boolean {
    const direction = vec3.subtract(createVec3(), to, from) as Vec3;
    const length = vec3.length(direction);
    if (!length) return true;
    vec3.normalize(direction, direction);
    return distanceAhead(this.raycaster, this.body, from, direction, length).distance === Infinity;
  }
}
