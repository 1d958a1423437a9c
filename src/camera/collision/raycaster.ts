import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../math/types.js';
import { along } from '../../math/vectors.js';
import type { SpatialOptions } from '../spaces/lens.js';
import type { Context } from '../stages.js';
import { CheckedCollider } from './checked-collider.js';

/** The most rays that all stages together may cast in one frame. */
export const RAYS_A_FRAME = 16;

/** The smallest clearance. With none, the eye would stop on a surface and count as inside it. */
const LEAST_CLEARANCE = 1e-6;
/** The eye may go at least this share of the distance to a wall, even to one within the clearance. */
const SHORTEST = 0.1;
/** A ray that starts on a surface is cast again from this many clearances further along. */
const STEP_OFF = 1e-3;

interface Cast {
  origin: Vec3;
  direction: Vec3;
  maxDistance: number;
  distance: number;
}

/** Casts a camera's collision rays with the page's `collider`, and counts them. */
export class Raycaster {
  /** `#rays` counts the rays cast while `context.steps` was equal to `#steps`. */
  #rays = 0;
  #steps = 0;
  readonly #collider = new CheckedCollider('collider', (...fault) =>
    this.context.host.reportFault(...fault),
  );
  #hasHinted = false;
  /** The rays that `recast` was asked for in this step and in the one before, and when that was. */
  #casts: Cast[] = [];
  #earlierCasts: Cast[] = [];
  #castsStep = 0;
  #castsScene = 0;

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

  /** Starts the count anew, for a camera that has had no steps for a while. */
  beginFrame(): void {
    this.#rays = 0;
  }

  /** The distance to the nearest solid within reach, or Infinity. */
  cast(origin: Readonly<Vec3>, direction: Readonly<Vec3>, maxDistance: number): number {
    const { collider } = this.context.options;
    if (!collider) return Infinity;
    this.#rays = this.raysThisFrame + 1;
    this.#steps = this.context.steps;
    return this.#collider.cast(collider, origin, direction, maxDistance);
  }

  /**
   * Like `cast`, but answers from memory if the last step asked the same of the same scene. So a
   * stage that measures in every step costs the collider nothing while the camera is at rest.
   */
  recast(origin: Readonly<Vec3>, direction: Readonly<Vec3>, maxDistance: number): number {
    const { steps, sceneVersion } = this.context;
    if (steps !== this.#castsStep) [this.#earlierCasts, this.#casts] = [this.#casts, []];
    if (sceneVersion !== this.#castsScene) this.#earlierCasts = [];
    this.#castsStep = steps;
    this.#castsScene = sceneVersion;
    const isSame = (cast: Cast): boolean =>
      cast.maxDistance === maxDistance &&
      vec3.exactEquals(cast.origin, origin) &&
      vec3.exactEquals(cast.direction, direction);
    const cast = this.#earlierCasts.find(isSame) ?? {
      origin: [...origin],
      direction: [...direction],
      maxDistance,
      distance: this.cast(origin, direction, maxDistance),
    };
    this.#casts.push(cast);
    return cast.distance;
  }

  /**
   * Like `recast`, from a point that may lie on a surface, as a target on the floor does. There,
   * rounding errors would decide whether the ray hits that surface. 0 means inside a solid.
   */
  recastOffSurface(origin: Readonly<Vec3>, direction: Readonly<Vec3>, maxDistance: number): number {
    const off = STEP_OFF * this.clearance;
    const distance = this.recast(origin, direction, maxDistance);
    if (distance >= off) return distance;
    const further = this.recast(along(origin, direction, off), direction, maxDistance - off);
    if (further) return off + further;
    // The surface is that of a solid ahead, unless the distance to it is a rounding error.
    return distance > STEP_OFF * off ? distance : 0;
  }

  /** How far toward a hit at `distance` the eye may go. */
  shortOf(distance: number): number {
    return Math.max(distance - this.clearance, SHORTEST * distance);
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
