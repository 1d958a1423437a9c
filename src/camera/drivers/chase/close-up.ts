import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../../math/types.js';
import { CollisionStage } from '../../collision/collision-stage.js';
import type { Raycaster } from '../../collision/raycaster.js';
import type { ReadonlyState, State } from '../../state.js';
import type { Chase } from './chase.js';

/** How far off centre the subject may be, as a share of the free part's half width and half height. */
const REACH = 0.8;

/**
 * When a wall has pulled the eye in, lag or a sideways offset may put the subject out of view. This
 * moves the target toward the subject's head until that shows.
 */
export class CloseUp extends CollisionStage {
  /** The share of the target's offset from the head that is kept, and the radius that fits then. */
  #kept = 1;
  #radius = Infinity;

  constructor(
    raycaster: Raycaster,
    readonly chase: Chase,
  ) {
    super(raycaster);
  }

  protected get isCorrecting(): boolean {
    return this.#kept < 1;
  }

  protected correct(state: State, dt: number | null): void {
    const { eased, isBlending } = this.context;
    const { head, isFollowing } = this.chase;
    const isPulledIn = state.radius < eased.radius || state.pitch !== eased.pitch;
    if (!head || !isFollowing || !isPulledIn) return void (this.#kept = 1);
    // A blend may come from a place that has no view of the subject.
    if (isBlending) return;
    if (dt !== null) this.#measure(state, head);
    if (this.#kept === 1) return;
    vec3.lerp(state.anchor, head, state.anchor, this.#kept);
    state.radius = Math.min(state.radius, this.#radius);
  }

  #measure(state: ReadonlyState, head: Vec3): void {
    this.#kept = this.#shareInView(state, head, REACH);
    if (this.#kept === 1) return;
    const anchor = vec3.lerp([0, 0, 0], head, state.anchor, this.#kept) as Vec3;
    this.#radius = this.#freeRadius(state, anchor);
    // A shake has put that target inside the wall.
    if (!this.#radius) return void (this.#kept = 1);
    // From the new target, the wall may hold the eye nearer still.
    if (this.#shareInView({ ...state, anchor, radius: this.#radius }, head, 1) === 1) return;
    const radius = this.#freeRadius(state, head);
    if (radius) [this.#kept, this.#radius] = [0, radius];
  }

  #freeRadius(state: ReadonlyState, anchor: Vec3): number {
    const { raycaster } = this;
    const { back } = this.context.viewOf(state);
    const distance = raycaster.recast(anchor, back, state.radius + raycaster.clearance);
    return Math.min(raycaster.shortOf(distance), state.radius);
  }

  /** Returns the largest share of its offset from the target at which the head is within `reach`. */
  #shareInView(state: ReadonlyState, head: Vec3, reach: number): number {
    const view = this.context.viewOf(state);
    if (!view.isPerspective) return 1;
    const { free, width, height } = view.screen;
    const [across, above, depth] = view.locate(head);
    const aside = Math.max(
      Math.abs(across) * (width / free.width),
      Math.abs(above) * (height / free.height),
    );
    const nearer = 1 - depth / view.distance;
    return 1 / Math.max(aside / reach + nearer, nearer / REACH, 1);
  }
}
