import { vec3 } from 'gl-matrix';
import { leftAfter } from '../../../math/easing.js';
import type { Vec3 } from '../../../math/types.js';
import { createVec3 } from '../../../math/vectors.js';
import { CollisionStage } from '../../collision/collision-stage.js';
import type { Raycaster } from '../../collision/raycaster.js';
import { SpringArm } from '../../collision/spring-arm.js';
import type { State } from '../../state.js';
import { REST_PIXELS } from '../../transitions/damping.js';
import type { Chase } from './chase.js';

/** The exponential decay rate, per second, of an offset that a move has left over. */
const FADE_RATE = 5;

/** Keeps the target on the subject's side of a wall when `target-offset` or lag separates the two. */
export class Shoulder extends CollisionStage {
  #arm = new SpringArm();
  /** Whether the arm holds the target. A move to another place lets go of it. */
  #isHolding = true;
  #wasFollowing = true;
  /** The arm's last correction, and what is left of the one that it had when it let go. */
  readonly #correction = createVec3();
  readonly #leftOver = createVec3();
  readonly #lastAnchor = createVec3();

  constructor(
    raycaster: Raycaster,
    readonly chase: Chase,
  ) {
    super(raycaster);
  }

  /** Whether the line from the subject to the target is being kept clear. */
  get isHolding(): boolean {
    return this.#isHolding;
  }

  protected get isCorrecting(): boolean {
    return this.#arm.limit < Infinity || vec3.length(this.#leftOver) > 0;
  }

  protected correct({ anchor }: State, dt: number | null): void {
    const { head, destination, isFollowing } = this.chase;
    // A new subject, or a pose that was set, also leaves the target elsewhere.
    const isSentAway = destination || !head || (this.#wasFollowing && !isFollowing);
    this.#wasFollowing = isFollowing;
    if (this.#isHolding && isSentAway) this.#letGo();
    if (dt !== null) this.#fade(anchor, destination, dt);
    vec3.add(anchor, anchor, this.#leftOver);
    if (!head || destination) return;

    const direction = vec3.subtract(createVec3(), anchor, head) as Vec3;
    const length = vec3.length(direction);
    if (dt !== null) {
      const freeLength = this.#freeLength(
        head,
        vec3.normalize(direction, direction) as Vec3,
        length,
      );
      // A target that comes back is taken hold of once nothing is in between, so it doesn't jump.
      this.#isHolding ||= isFollowing || freeLength >= length;
      if (this.#isHolding) this.#arm.advance(dt, length, freeLength);
      this.isBusy ||= this.#arm.isExtending;
    }
    vec3.subtract(this.#correction, head, anchor);
    vec3.scale(this.#correction, this.#correction, 1 - this.#arm.shareOf(length));
    vec3.add(anchor, anchor, this.#correction);
  }

  #letGo(): void {
    this.#isHolding = false;
    this.#arm = new SpringArm();
    vec3.add(this.#leftOver, this.#leftOver, this.#correction);
    vec3.zero(this.#correction);
  }

  /**
   * During a move, the left-over offset shrinks with the distance still to go. The target so goes
   * straight from where it was held to its destination, and not into the wall.
   */
  #fade(anchor: Vec3, destination: Readonly<Vec3> | null, dt: number): void {
    const { unitsPerPixel } = this.context.view;
    const moved = vec3.distance(anchor, this.#lastAnchor);
    vec3.copy(this.#lastAnchor, anchor);
    const left = destination && vec3.distance(anchor, destination);
    const share = left === null ? leftAfter(dt, FADE_RATE) : moved ? left / (left + moved) : 1;
    vec3.scale(this.#leftOver, this.#leftOver, share);
    this.isBusy = vec3.length(this.#leftOver) > REST_PIXELS * unitsPerPixel;
    if (!this.isBusy) vec3.zero(this.#leftOver);
  }

  #freeLength(head: Vec3, direction: Vec3, length: number): number {
    const { raycaster } = this;
    const distance =
      length && raycaster.recastOffSurface(head, direction, length + raycaster.clearance);
    return distance ? raycaster.shortOf(distance) : Infinity;
  }
}
