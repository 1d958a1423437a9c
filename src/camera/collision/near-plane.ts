import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../math/types.js';
import { along, createVec3 } from '../../math/vectors.js';
import type { State } from '../state.js';
import type { View } from '../view.js';
import { CollisionStage } from './collision-stage.js';
import { type Raycaster, RAYS_A_FRAME } from './raycaster.js';

/** The pose is nudged until solids are this many times as far as the near plane's corners. */
const SKIN = 2;
/** A near plane that has to come closer stops at this share of the distance to the solid. */
const FIT = 0.9;
/** In a frame with no rays left, the near plane is at this share of `near` or of the clearance. */
const UNCHECKED = 0.01;

// prettier-ignore
const CORNERS = [[0, 0], [1, 0], [1, 1], [0, 1]];

/** A ray from the eye through a corner of the near plane, and the share of it that is in a solid. */
interface Probe {
  vector: Vec3;
  buried: number;
}

const deepestOf = (probes: Probe[]): number => Math.max(0, ...probes.map(({ buried }) => buried));

/**
 * Keeps the near plane from cutting into a solid beside the eye. It nudges the pose away by at most
 * the collision radius, and where that isn't enough, it brings the near plane closer.
 */
export class NearPlane extends CollisionStage {
  readonly #nudge = createVec3();
  #furthestNear = Infinity;
  #checksView = false;

  /** `mayNudge` is false while the eye has to stay exactly where code has put it. */
  constructor(
    raycaster: Raycaster,
    readonly mayNudge = (): boolean => true,
  ) {
    super(raycaster);
  }

  finish(view: View): void {
    const { radius } = this.context.shown;
    // A blend toward a parallel view has a near plane of its own.
    if (Math.abs(view.distance - radius) > 1e-9 * radius) return void (this.isBusy = false);
    // Only the finished view has the nudge in it, and the lens of a blend.
    if (this.#checksView) this.#fitNear(this.#probe(view));
    this.#checksView = false;
    view.near = Math.min(view.near, this.#furthestNear);
  }

  protected get isCorrecting(): boolean {
    return this.#furthestNear < Infinity || vec3.length(this.#nudge) > 0;
  }

  protected correct(state: State, dt: number | null): void {
    if (dt !== null) {
      const { context } = this;
      const probes = this.#probe(context.viewOf(state));
      vec3.zero(this.#nudge);
      if (probes && deepestOf(probes) && this.mayNudge()) this.#findNudge(state, probes);
      this.#fitNear(probes);
      this.#checksView = context.isBlending || vec3.length(this.#nudge) > 0;
    }
    vec3.add(state.anchor, state.anchor, this.#nudge);
  }

  #fitNear(probes: Probe[] | null): void {
    const { near } = this.context.options;
    // Without probes the next step tries again, with the rays of this one in memory.
    this.isBusy = !probes;
    if (!probes)
      return void (this.#furthestNear = UNCHECKED * Math.min(near, this.raycaster.clearance));
    // An eye that is itself inside a solid ignores it.
    const free = 1 - deepestOf(probes) || 1;
    this.#furthestNear = free < 1 ? free * SKIN * FIT * near : Infinity;
  }

  #hasRays(count: number): boolean {
    return this.raycaster.raysThisFrame + count <= RAYS_A_FRAME;
  }

  /** Casts the four corners' rays. Returns null if the frame has too few left. */
  #probe(view: View): Probe[] | null {
    const { eye, back, screen, isPerspective } = view;
    const { near } = this.context.options;
    if (!isPerspective) return [];
    if (!this.#hasRays(CORNERS.length)) return null;
    return CORNERS.map(([x, y]) => {
      const { direction } = view.rayAt(x * screen.width, y * screen.height);
      const length = (SKIN * near) / -vec3.dot(direction, back);
      const buried = 1 - Math.min(this.raycaster.recast(eye, direction, length) / length, 1);
      return { vector: vec3.scale(direction, direction, length) as Vec3, buried };
    });
  }

  /** Backs away along the buried rays, unless that takes the anchor or the eye behind a solid. */
  #findNudge(state: State, probes: Probe[]): void {
    const { raycaster } = this;
    if (!this.#hasRays(2)) return;
    const away = createVec3();
    for (const { vector, buried } of probes) vec3.scaleAndAdd(away, away, vector, -(buried ** 2));
    const weight = probes.reduce((sum, { buried }) => sum + buried ** 2, 0);
    const length = Math.min((vec3.length(away) * deepestOf(probes)) / weight, raycaster.clearance);
    vec3.normalize(away, away);
    if (raycaster.recast(state.anchor, away, SKIN * length) < Infinity) return;

    const anchor = along(state.anchor, away, length);
    const { eye, back } = this.context.viewOf(state);
    const distance = vec3.distance(eye, state.anchor);
    if (distance && raycaster.recast(anchor, back, distance + length) < Infinity) return;
    vec3.scale(this.#nudge, away, length);
  }
}
