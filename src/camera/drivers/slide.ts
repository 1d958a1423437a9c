import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../math/types.js';
import { createVec3 } from '../../math/vectors.js';
import { type Raycaster, RAYS_A_FRAME } from '../collision/raycaster.js';
import { type Body, costOf, distanceAhead, sweep } from '../collision/sweep.js';
import type { Source } from '../host.js';
import type { Intent } from '../intent.js';
import type { SpatialOptions } from '../spaces/lens.js';
import type { Context, Driver, Steering } from '../stages.js';
import type { State } from '../state.js';

/** The rays of a frame that are left to the stages that ask in the step. */
const RESERVED_RAYS = 4;

export const POINT: Body = { points: [[0, 0, 0]], upright: null };

/**
 * Slides the anchor along walls as input moves it. The way from the pose to the goal is always
 * clear, so that easing can't cut a corner.
 */
export class Slide implements Driver {
  /** Where it left the goal. A goal anywhere else was set by code. */
  protected readonly left: Vec3 = [NaN, NaN, NaN];
  /** Movement that waits for the next frame's rays. */
  readonly #owed = createVec3();
  #raysBefore = 0;

  /** `passes` says which intents take no notice of walls. */
  constructor(
    readonly context: Context<SpatialOptions>,
    readonly steering: Steering,
    readonly raycaster: Raycaster,
    readonly passes: (intent: Intent) => boolean = () => false,
  ) {}

  get source(): Source {
    return 'user';
  }

  protected get body(): Body {
    return POINT;
  }

  /** Whether the goal is where this driver left it. */
  protected get isLeading(): boolean {
    return vec3.exactEquals(this.context.goal.anchor, this.left);
  }

  restrain(request: State, intent: Intent): void {
    const { transition, eased, goal } = this.context;
    const start = (transition ? eased : goal).anchor;
    if (vec3.exactEquals(request.anchor, start) || this.passes(intent)) return;
    if (transition || !this.isLeading) vec3.zero(this.#owed);
    if (this.raycaster.isOn) this.#move(request, start);
    vec3.copy(this.left, request.anchor);
  }

  steer(_dt: number): boolean {
    const { goal, request, residual } = this.steering;
    const owed = this.#owed;
    if (!this.isLeading || this.context.transition) vec3.zero(owed);
    if (vec3.length(owed)) {
      const before: Vec3 = [...goal.anchor];
      this.#move(goal, before);
      vec3.subtract(residual.anchor, vec3.add(before, before, residual.anchor), goal.anchor);
      vec3.copy(request.anchor, vec3.copy(this.left, goal.anchor));
    }
    return vec3.length(owed) > 0;
  }

  stepped(): void {
    this.#raysBefore = this.raycaster.rays;
  }

  /** Takes a state's anchor, which input has moved from `start`, as far as it can go. */
  #move(state: State, start: Readonly<Vec3>): void {
    const { context, raycaster, body } = this;
    const { anchor } = state;
    vec3.add(anchor, anchor, this.#owed);
    vec3.zero(this.#owed);
    if (raycaster.rays - this.#raysBefore + costOf(body) + RESERVED_RAYS > RAYS_A_FRAME) {
      vec3.subtract(this.#owed, anchor, start);
      vec3.copy(anchor, start);
      return;
    }
    context.confine(state);
    const from = context.eased.anchor;
    const wanted: Vec3 = [...anchor];
    if (body.upright) {
      const rise = vec3.dot(vec3.subtract(createVec3(), wanted, from), body.upright);
      vec3.scaleAndAdd(wanted, wanted, body.upright, -rise);
    }
    const [first = from, ...rest] = sweep(raycaster, body, from, wanted);
    vec3.copy(anchor, rest.at(-1) ?? first);
    context.confine(state);
    if (rest.length && !this.#isClear(from, anchor)) vec3.copy(anchor, first);
  }

  #isClear(from: Readonly<Vec3>, to: Readonly<Vec3>): boolean {
    const way = vec3.subtract(createVec3(), to, from) as Vec3;
    const length = vec3.length(way);
    if (!length) return true;
    vec3.normalize(way, way);
    return distanceAhead(this.raycaster, this.body, from, way, length).distance === Infinity;
  }
}
