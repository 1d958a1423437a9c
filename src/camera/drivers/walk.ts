import { vec3 } from 'gl-matrix';
import { leftAfter } from '../../math/easing.js';
import type { Vec3 } from '../../math/types.js';
import { createVec3 } from '../../math/vectors.js';
import type { Body } from '../collision/sweep.js';
import type { Source } from '../host.js';
import type { Intent } from '../intent.js';
import type { State } from '../state.js';
import { REST_PIXELS } from '../transitions/damping.js';
import { POINT, Slide } from './slide.js';

// The next four constants are in eye heights, so that walking feels the same in any world unit.
/** The highest step to climb: just over a third, so that a step of exactly a third is climbed. */
const HIGHEST_STEP = 1 / 3 + 1e-6;
/** The least height of the eye above the ground while it lags behind on a climb up stairs. */
const LOWEST_EYE = 0.5;
const DEEPEST_GROUND = 1e4;
/** In eye heights per second squared: 9.8 m/s² for an eye that is 1.7 m high. */
const GRAVITY = 9.8 / 1.7;

/** The exponential decay rate, per second, of the height still to be climbed after a step up. */
const CLIMB_RATE = 12;

/**
 * Adds walking to `Slide`: with `eye-height`, the eye follows the ground, climbs steps and falls.
 */
export class Walk extends Slide {
  /**
   * The cached ground height (NaN if unknown), and the eye position and scene version it is for.
   */
  #ground = NaN;
  readonly #cachedEye = createVec3();
  #sceneVersion = NaN;
  /** Whether the eye was inside a solid when the ground was last looked for. */
  #isBuried = false;
  #fallSpeed = 0;
  /** Whether the goal was last moved by input rather than by code. */
  #isWalking = false;

  protected override get body(): Body {
    const { eyeHeight } = this.context.options;
    if (!eyeHeight) return POINT;
    const { eased, view } = this.context;
    const height = eased.anchor[view.vertical];
    const knee = this.#feetUnder(height, eyeHeight) + HIGHEST_STEP * eyeHeight;
    return { points: [this.#up(0), this.#up(knee - height)], upright: this.#up(1) };
  }

  override steer(dt: number): Source | null {
    const isSliding = super.steer(dt) !== null;
    const { eyeHeight } = this.context.options;
    const isMoving = (eyeHeight !== null && this.#keepToGround(dt, eyeHeight)) || isSliding;
    if (!isMoving) return null;
    // A fall from a position that code has set is reported as `api`, not as `user`.
    return this.#isWalking ? 'user' : 'api';
  }

  protected override applyCollisions(
    request: State,
    start: Readonly<Vec3>,
    intent: Intent,
  ): boolean {
    const { options, transition, isAnchorSteered, view } = this.context;
    if (!options.eyeHeight) return super.applyCollisions(request, start, intent);
    const { vertical } = view;
    request.anchor[vertical] = start[vertical];
    if (vec3.exactEquals(this.limited(request.anchor), start)) return false;
    if (transition || !isAnchorSteered) this.#ground = NaN;
    super.applyCollisions(request, start, intent);
    request.anchor[vertical] = start[vertical];
    this.#isWalking = true;
    return true;
  }

  /** Keeps the eye at `eyeHeight` above the ground. Returns whether the eye is still moving. */
  #keepToGround(dt: number, eyeHeight: number): boolean {
    const { goal, eased, transition, isAnchorSteered, view } = this.context;
    if (isAnchorSteered && !transition) {
      return this.#stand(dt, eyeHeight, eased.anchor[view.vertical]);
    }
    // A pose set by code is reached unchanged. The search for the ground starts only on arrival.
    this.#isWalking = false;
    this.#ground = NaN;
    this.#fallSpeed = 0;
    const pixelsLeft = vec3.length(this.steering.residual.anchor) / view.unitsPerPixel;
    if (transition || pixelsLeft >= REST_PIXELS) return true;
    vec3.zero(this.steering.residual.anchor);
    return this.#stand(dt, eyeHeight, goal.anchor[view.vertical]);
  }

  /**
   * Moves the eye from the height `from` toward its standing height. Returns true until it arrives.
   */
  #stand(dt: number, eyeHeight: number, from: number): boolean {
    const { goal, started, sceneVersion, view } = this.context;
    const { residual } = this.steering;
    const { vertical, unitsPerPixel } = view;
    const eye = vec3.add(createVec3(), goal.anchor, residual.anchor) as Vec3;
    eye[vertical] = from;
    const isKnown = this.#sceneVersion === sceneVersion && vec3.exactEquals(eye, this.#cachedEye);
    let isBlocked = false;
    if (!isKnown || Number.isNaN(this.#ground)) {
      isBlocked = !this.#findGround(eye, eyeHeight);
      const anchor: Vec3 = isBlocked ? [...eye] : [...goal.anchor];
      anchor[vertical] = this.#standingHeight(eye, eyeHeight);
      this.steering.moveGoal(anchor);
    }
    const standingHeight = goal.anchor[vertical];
    const height = started
      ? this.#heightAfter(dt, from, standingHeight, eyeHeight)
      : standingHeight;
    const isThere =
      Math.abs(height - standingHeight) / unitsPerPixel < REST_PIXELS && height <= standingHeight;
    residual.anchor[vertical] = isThere ? 0 : height - standingHeight;
    vec3.add(this.#cachedEye, goal.anchor, residual.anchor);
    // The ground of an eye that was sent back, or is rising out of a solid, is only a guess.
    const isGuess = isBlocked || (this.#isBuried && this.#cachedEye[vertical] !== from);
    this.#sceneVersion = isGuess ? NaN : sceneVersion;
    return !isThere || isGuess;
  }

  /**
   * Finds the ground under the eye. The sweep's two rays may have passed over and under an
   * obstacle, such as a table top. In that case this moves `eye` back to its last position and
   * returns false.
   */
  #findGround(eye: Vec3, eyeHeight: number): boolean {
    const { eased, view } = this.context;
    const height = eye[view.vertical];
    const drop = this.raycaster.cast(eye, this.#up(-1), DEEPEST_GROUND * eyeHeight);
    const feet = this.#feetUnder(height, eyeHeight);
    let ground = drop === Infinity ? this.#bareGround(height, feet, eyeHeight) : height - drop;
    // Measuring again must not move the eye by a rounding error, or lift it once more inside a solid.
    const isOnTheSpot = vec3.exactEquals(eye, this.#cachedEye) && !Number.isNaN(this.#ground);
    this.#isBuried = !drop;
    if ((isOnTheSpot && this.#isBuried) || Math.abs(ground - this.#ground) < 1e-9 * eyeHeight)
      ground = this.#ground;
    const step = ground - feet;
    const displacement = vec3.subtract(createVec3(), eye, eased.anchor) as Vec3;
    const length = this.#isWalking ? vec3.length(displacement) : 0;
    const isBlocked =
      length > 0 &&
      ((drop > 0 && drop < Infinity && step > HIGHEST_STEP * eyeHeight) ||
        this.#meetsWall(vec3.normalize(displacement, displacement) as Vec3, length));
    if (!isBlocked) {
      this.#ground = ground;
      return true;
    }
    vec3.copy(eye, eased.anchor);
    vec3.zero(this.steering.residual.anchor);
    this.#ground = this.#feetUnder(height, eyeHeight);
    return false;
  }

  /** With no solid below, the ground is at height 0. A walker that is under that keeps its level. */
  #bareGround(height: number, feet: number, eyeHeight: number): number {
    const isOverhead = height < 0 || (this.#isWalking && -feet > HIGHEST_STEP * eyeHeight);
    return this.raycaster.isOn && isOverhead ? feet : 0;
  }

  /**
   * Checks the eye's move for a wall again. The sweep ran at the height that the eye had when the
   * input came, and the eye may have risen or fallen since.
   */
  #meetsWall(direction: Vec3, length: number): boolean {
    const distance = this.raycaster.cast(this.context.eased.anchor, direction, length);
    return distance > 0 && distance < Infinity;
  }

  /** Returns the eye's standing height, lowered if necessary to stay under a ceiling. */
  #standingHeight(eye: Vec3, eyeHeight: number): number {
    const { raycaster } = this;
    const height = eye[this.context.view.vertical];
    const standingHeight = this.#ground + eyeHeight;
    if (standingHeight <= height + 1e-9 * eyeHeight) return standingHeight;
    const headroom =
      raycaster.cast(eye, this.#up(1), standingHeight - height + raycaster.clearance) || Infinity;
    return Math.min(standingHeight, height + Math.max(headroom - raycaster.clearance, 0));
  }

  #heightAfter(dt: number, from: number, standingHeight: number, eyeHeight: number): number {
    if (from <= standingHeight) {
      this.#fallSpeed = 0;
      const lowest = this.#isWalking ? this.#ground + LOWEST_EYE * eyeHeight : from;
      const eased = standingHeight + (from - standingHeight) * leftAfter(dt, CLIMB_RATE);
      return Math.min(Math.max(eased, lowest), standingHeight);
    }
    const gain = GRAVITY * eyeHeight * dt;
    const height = from - (this.#fallSpeed + gain / 2) * dt;
    this.#fallSpeed = height > standingHeight ? this.#fallSpeed + gain : 0;
    return Math.max(height, standingHeight);
  }

  /**
   * Returns the height of the feet: the ground during a climb, and `eyeHeight` below the eye in a
   * fall.
   */
  #feetUnder(height: number, eyeHeight: number): number {
    return this.#ground > height - eyeHeight ? this.#ground : height - eyeHeight;
  }

  #up(length: number): Vec3 {
    const up = createVec3();
    up[this.context.view.vertical] = length;
    return up;
  }
}
