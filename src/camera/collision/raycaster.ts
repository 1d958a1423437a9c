import type { Vec3 } from '../../math/types.js';
import type { SpatialOptions } from '../spaces/lens.js';
import type { Context } from '../stages.js';
import { CheckedCollider } from './checked-collider.js';

/** The most rays that all stages together may cast in one frame. */
export const RAYS_A_FRAME = 16;

/** The smallest clearance. With none, the eye would stop on a surface and count as inside it. */
const LEAST_CLEARANCE = 1e-6;

/** Casts a camera's collision rays with the page's `collider`, and counts them. */
export class Raycaster {
  /** `#rays` counts the rays cast while `context.steps` was equal to `#steps`. */
  #rays = 0;
  #steps = 0;
  readonly #collider = new CheckedCollider('collider', (...fault) =>
    this.context.host.reportFault(...fault),
  );
  #hasHinted = false;

  constructor(readonly context: Context<SpatialOptions>) {}

  get isOn(): boolean {
    return this.context.options.collider !== null;
  }

  /** How many rays have been cast since the last step ended. */
  get raysThisFrame(): number {
    return this.#steps === this.context.steps ? this.#rays : 0;
  }

  get clearance(): number {
    return Math.max(this.context.options.collisionRadius, LEAST_CLEARANCE);
  }

  /** The distance to the nearest solid within reach, or Infinity. */
  cast(origin: Readonly<Vec3>, direction: Readonly<Vec3>, maxDistance: number): number {
    const { collider } = this.context.options;
    if (!collider) return Infinity;
    this.#rays = this.raysThisFrame + 1;
    this.#steps = this.context.steps;
    return this.#collider.cast(collider, origin, direction, maxDistance);
  }

  /** Warns the developer, once only, that a ray started inside a solid. */
  noteInside(): void {
    if (this.#hasHinted) return;
    this.#hasHinted = true;
    this.context.host.hint(
      'collider: the camera is inside a solid, and ignores it until it has come out.',
    );
  }
}
