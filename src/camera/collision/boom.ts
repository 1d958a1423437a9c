import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../math/types.js';
import { along, createVec3 } from '../../math/vectors.js';
import { type SpatialOptions, zoomsByRadius } from '../spaces/lens.js';
import type { State } from '../state.js';
import type { View } from '../view.js';
import { CollisionStage } from './collision-stage.js';
import type { Raycaster } from './raycaster.js';
import { SpringArm } from './spring-arm.js';

/** Changes the radius, and cancels that with the zoom where it would resize an orthographic view. */
export function scaleRadius(state: State, share: number, options: SpatialOptions): void {
  state.radius *= share;
  if (options.projection === 'orthographic' && zoomsByRadius(options)) state.zoom *= share;
}

/** Moves the eye along the line from the root until no solid lies between the two. */
export class Boom extends CollisionStage {
  readonly #arm = new SpringArm();
  /** While the root is inside a solid, a distance from it that is outside. Otherwise 0. */
  #shortest = 0;
  #lastLength = 0;
  /** In a parallel projection, how far in front of the root the picture is cut off. */
  #cutOff = Infinity;

  /** `anchor` says whether a state's anchor is the eye's position or the orbit target. */
  constructor(
    raycaster: Raycaster,
    readonly anchor: 'position' | 'target',
    readonly isWanted = (): boolean => true,
  ) {
    super(raycaster);
  }

  /** Brings a target that lies behind a wall in front of it, and leaves the eye where it is. */
  admit(state: State): void {
    const { raycaster, context } = this;
    if (this.anchor === 'position' || !this.isWanted()) return;
    const { eye, back } = context.viewOf(state);
    const ahead = vec3.negate(createVec3(), back) as Vec3;
    const distance = raycaster.cast(eye, ahead, state.radius);
    if (!distance || distance === Infinity) return;
    const radius = Math.max(distance - raycaster.clearance, distance / 2);
    vec3.copy(state.anchor, along(eye, ahead, radius));
    scaleRadius(state, radius / state.radius, context.options);
  }

  /** A parallel view also shows what lies behind its eye, so a wall there has to be cut away. */
  finish(view: View): void {
    if (!this.raycaster.isOn) return;
    const { radius } = this.context.shown;
    // A blend toward a parallel view draws from further back than the pose's eye.
    const behindEye = view.isPerspective ? view.distance - radius : radius - this.#cutOff;
    view.near = Math.max(view.near, behindEye);
  }

  protected get isCorrecting(): boolean {
    return this.#arm.limit < Infinity || this.#shortest > 0;
  }

  protected correct(state: State, dt: number | null, root: Vec3): void {
    const { context } = this;
    const isOrbit = this.anchor === 'target';
    const direction = vec3.subtract(createVec3(), state.anchor, root) as Vec3;
    if (isOrbit) vec3.scaleAndAdd(direction, direction, context.viewOf(state).back, state.radius);
    const length = vec3.length(direction);
    if (dt !== null) {
      vec3.normalize(direction, direction);
      const casts = length > 0 && this.isWanted();
      this.#shortest = 0;
      this.#arm.advance(dt, length, casts ? this.#freeLength(root, direction, length) : Infinity);
      this.#cutOff = casts && isOrbit ? this.#measureCutOff(state, root) : Infinity;
      this.isBusy = this.#arm.isExtending;
    }
    const share = Math.max(this.#arm.shareOf(length), length && this.#shortest / length);
    this.#lastLength = share * length;
    if (share === 1) return;
    // Scale the whole pose about the root, so that a shake moves the picture by as many pixels.
    vec3.lerp(state.anchor, root, state.anchor, share);
    if (isOrbit) scaleRadius(state, share, context.options);
  }

  #freeLength(root: Vec3, direction: Vec3, length: number): number {
    const { raycaster } = this;
    const distance = raycaster.recastOffSurface(root, direction, length + raycaster.clearance);
    if (distance) return raycaster.shortOf(distance);
    // A fly camera that code has put inside a solid stays there.
    return this.anchor === 'target'
      ? this.#freeLengthFromInside(root, direction, length)
      : Infinity;
  }

  /** Looks along the arm for a point outside the solid that the root is in, and casts from there. */
  #freeLengthFromInside(root: Vec3, direction: Vec3, length: number): number {
    const { raycaster } = this;
    const { clearance } = raycaster;
    // Powers of two, so that an eye at rest gives the same rays in each step.
    const beyond = 2 ** Math.ceil(Math.log2(Math.max(this.#lastLength, length)));
    for (const start of [length / 4, length, beyond, 2 * beyond]) {
      const origin = along(root, direction, start);
      const ahead = raycaster.recast(origin, direction, Math.max(length - start, 0) + clearance);
      if (!ahead) continue;
      const behind = raycaster.recast(origin, vec3.negate(createVec3(), direction) as Vec3, start);
      const exit = Math.max(start - behind, 0);
      this.#shortest = exit + Math.min(clearance, (start + ahead - exit) / 2);
      return Math.max(start + ahead - clearance, this.#shortest);
    }
    if (!this.context.hasTimedEffects) raycaster.noteInside();
    return Infinity;
  }

  #measureCutOff(state: State, root: Vec3): number {
    const { raycaster, context } = this;
    const { isPerspective, back, near } = context.viewOf(state);
    if (isPerspective || near > 0) return Infinity;
    const start = this.#shortest;
    const reach = state.radius - near;
    const distance = raycaster.recastOffSurface(along(root, back, start), back, reach);
    return distance ? start + raycaster.shortOf(distance) : Infinity;
  }
}
