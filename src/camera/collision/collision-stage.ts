import type { Vec3 } from '../../math/types.js';
import type { SpatialOptions } from '../spaces/lens.js';
import type { Context, Effect } from '../stages.js';
import type { State } from '../state.js';
import type { Raycaster } from './raycaster.js';

/**
 * An effect that casts rays. It measures once in each step, and applies what it last measured
 * whenever the pose is recomputed between two steps.
 */
export abstract class CollisionStage<
  Options extends SpatialOptions = SpatialOptions,
> implements Effect {
  /** Whether its correction is still changing. */
  isBusy = false;
  protected readonly context: Context<Options>;
  #dt: number | null = null;

  constructor(readonly raycaster: Raycaster) {
    this.context = raycaster.context as Context<Options>;
  }

  advance(dt: number): boolean {
    this.#dt = dt;
    return false;
  }

  apply(state: State, root: Vec3): void {
    const dt = this.#dt;
    this.#dt = null;
    // When the collider has been removed, the correction still has to fade.
    if (this.raycaster.isOn || this.isCorrecting) this.correct(state, dt, root);
  }

  protected abstract get isCorrecting(): boolean;

  /** `dt` is the duration of the step. Between steps it is null, and no ray may be cast. */
  protected abstract correct(state: State, dt: number | null, root: Vec3): void;
}
