import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../math/types.js';
import { createVec3 } from '../../math/vectors.js';
import { Arm } from '../collision/arm.js';
import type { Raycaster } from '../collision/raycaster.js';
import { type SpatialOptions, zoomsByRadius } from '../spaces/lens.js';
import type { Context, Effect } from '../stages.js';
import type { State } from '../state.js';

const direction = createVec3();

/** Pulls the eye in front of whatever comes between it and the target. */
export class Boom implements Effect {
  readonly #toTarget: Arm;
  readonly #toEye: Arm;
  /** The seconds of the step that is being shown. Between steps the last answers stand. */
  #dt: number | null = null;

  /** `mount` gives a point of the subject, from which no wall may part the target either. */
  constructor(
    readonly context: Context<SpatialOptions>,
    readonly raycaster: Raycaster,
    readonly mount: () => Readonly<Vec3> | null = () => null,
  ) {
    this.#toTarget = new Arm(raycaster);
    this.#toEye = new Arm(raycaster);
  }

  get isBusy(): boolean {
    return this.#toTarget.isStretching || this.#toEye.isStretching;
  }

  advance(dt: number): boolean {
    this.#dt = dt;
    return false;
  }

  apply(state: State): void {
    const dt = this.#dt;
    this.#dt = null;
    const isHeldBack = Math.min(this.#toTarget.limit, this.#toEye.limit) < Infinity;
    if (!this.raycaster.isOn && !isHeldBack) return;
    this.#placeTarget(state, dt);
    this.#placeEye(state, dt);
  }

  #placeTarget({ anchor }: State, dt: number | null): void {
    const arm = this.#toTarget;
    const mount = this.mount() ?? anchor;
    const length = vec3.length(vec3.subtract(direction, anchor, mount));
    vec3.normalize(direction, direction);
    if (dt !== null) arm.reach(mount, direction, length, dt);
    if (arm.limit < length) vec3.scaleAndAdd(anchor, mount, direction, arm.limit);
  }

  #placeEye(state: State, dt: number | null): void {
    const arm = this.#toEye;
    const { options } = this.context;
    if (dt !== null) arm.reach(state.anchor, this.context.viewOf(state).back, state.radius, dt);
    if (arm.limit >= state.radius) return;
    // A parallel picture is no larger for being seen from nearer by.
    const isParallel = options.projection === 'orthographic';
    if (isParallel && zoomsByRadius(options)) state.zoom *= arm.limit / state.radius;
    state.radius = arm.limit;
  }
}
