import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../math/types.js';
import { along, createVec3 } from '../../math/vectors.js';
import { CollisionStage } from './collision-stage.js';
import type { Raycaster } from './raycaster.js';

/** Two hits that are less than this share of a ray apart lie on the same surface. */
const SAME_SURFACE = 1e-6;

/**
 * Keeps the point from which the boom casts its ray outside solids. A flight, a blend or damping may
 * take that root straight through a wall. It then waits in front until it comes out behind.
 */
export class SafeRoot extends CollisionStage {
  /** The last place of the root that is known to be outside, and the place that was asked for. */
  readonly #safe = createVec3();
  readonly #asked = createVec3();
  #cuts = NaN;

  /**
   * `isGuided` says whether something else is keeping the root outside at the moment. It is told
   * whether the root is waiting in front of a wall.
   */
  constructor(
    raycaster: Raycaster,
    readonly isGuided: (isWaiting: boolean) => boolean,
  ) {
    super(raycaster);
  }

  protected get isCorrecting(): boolean {
    return this.isBusy;
  }

  protected correct(_state: unknown, dt: number | null, root: Vec3): void {
    const { cuts, hasTimedEffects, transition } = this.context;
    const isTimed = hasTimedEffects || !!transition;
    // A root that comes to rest inside a solid was put there on purpose, as in a model's centre.
    const hasStopped = !!dt && !isTimed && vec3.exactEquals(root, this.#asked);
    const isGuided = !hasTimedEffects && this.isGuided(this.isBusy);
    const isTrusted = cuts !== this.#cuts || hasStopped || isGuided;
    this.#cuts = cuts;
    if (dt !== null) vec3.copy(this.#asked, root);
    if (isTrusted) this.isBusy = false;
    else if (dt !== null) this.isBusy = this.#stopsShortOf(root);
    else if (!this.isBusy) return;
    if (this.isBusy) vec3.copy(root, this.#safe);
    else vec3.copy(this.#safe, root);
  }

  /** If `root` has entered a solid, moves the safe place up to that solid and returns true. */
  #stopsShortOf(root: Readonly<Vec3>): boolean {
    const { raycaster } = this;
    const direction = vec3.subtract(createVec3(), root, this.#safe) as Vec3;
    const length = vec3.length(direction);
    if (!length) return false;
    vec3.normalize(direction, direction);
    const entry = raycaster.recastOffSurface(this.#safe, direction, length);
    if (!entry || entry === Infinity) return false;
    // From behind a solid, the way back meets its other side.
    const exit = raycaster.recast(root, vec3.negate(createVec3(), direction) as Vec3, length);
    if (exit && entry + exit < length * (1 - SAME_SURFACE)) return false;
    vec3.copy(this.#safe, along(this.#safe, direction, Math.max(entry - raycaster.clearance, 0)));
    return true;
  }
}
