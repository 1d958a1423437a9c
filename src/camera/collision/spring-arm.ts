import { vec3 } from 'gl-matrix';
import { leftAfter } from '../../math/easing.js';
import type { Vec3 } from '../../math/types.js';
import { createVec3 } from '../../math/vectors.js';
import type { Raycaster } from './raycaster.js';

/**
 * The exponential decay rate, per second, of the length that an unblocked arm has yet to regain.
 */
const STRETCH_RATE = 5;
/**
 * How fast, per second, the arm ramps up to `STRETCH_RATE`, so that the eye starts without a jolt.
 */
const RAMP_RATE = 4;
/** The arm counts as fully extended once less than this share of its length is missing. */
const STRETCHED = 1e-4;
/** The arm keeps at least this share of the distance to a wall, even one within the clearance. */
const SHORTEST = 0.1;
/** A ray that starts on a surface is cast again from this many clearances further along. */
const STEP_OFF = 1e-3;

const direction = createVec3();

/** A straight arm from a root point. A solid shortens it at once, and it extends again smoothly. */
export abstract class SpringArm {
  /** Whether the arm is still extending. */
  isBusy = false;

  /** The arm's current maximum length. Infinity while nothing shortens the arm. */
  #limit = Infinity;
  /** The current step's duration in seconds. Null between steps, when no ray is cast. */
  #dt: number | null = null;
  /** The last ray that was cast. `#freeLength` caches the arm length that its hit allows. */
  readonly #root = createVec3();
  readonly #direction = createVec3();
  #length = NaN;
  #sceneVersion = NaN;
  #freeLength = Infinity;
  /** The length that the arm has yet to regain, and its current share of `STRETCH_RATE`. */
  #missing = 0;
  #rateFraction = 0;

  constructor(readonly raycaster: Raycaster) {}

  advance(dt: number): boolean {
    this.#dt = this.isIdle ? null : dt;
    return false;
  }

  /** Whether there is no collider and the arm is fully extended. */
  protected get isIdle(): boolean {
    return !this.raycaster.isOn && this.#limit === Infinity;
  }

  /** Returns the share of `vector`, from 0 to 1, that the arm can extend along from `root`. */
  protected freeShareOf(root: Readonly<Vec3>, vector: Readonly<Vec3>): number {
    const length = vec3.length(vector);
    vec3.normalize(direction, vector);
    if (this.#dt !== null) this.#updateLimit(root, length, this.#dt);
    this.#dt = null;
    return this.#limit < length ? this.#limit / length : 1;
  }

  #updateLimit(root: Readonly<Vec3>, length: number, dt: number): void {
    const { sceneVersion } = this.raycaster.context;
    const isSameRay =
      this.#sceneVersion === sceneVersion &&
      this.#length === length &&
      vec3.exactEquals(this.#root, root) &&
      vec3.exactEquals(this.#direction, direction);
    if (!isSameRay) {
      vec3.copy(this.#root, root);
      vec3.copy(this.#direction, direction);
      this.#length = length;
      this.#sceneVersion = sceneVersion;
      this.#freeLength = length ? this.#measureFreeLength() : Infinity;
    }
    const allowed = Math.min(this.#freeLength, length);
    const missing = this.#decayGap(allowed - this.#limit, dt);
    this.isBusy = missing > STRETCHED * allowed;
    this.#missing = this.isBusy ? missing : 0;
    if (this.isBusy) this.#limit = allowed - missing;
    else this.#limit = allowed < length ? allowed : Infinity;
  }

  /** Returns how much of `gap`, the arm's missing length, remains after `dt` seconds. */
  #decayGap(gap: number, dt: number): number {
    // When the gap widens, lower the rate in proportion, so that the arm's speed doesn't jump.
    const rateFraction =
      gap > this.#missing ? (this.#rateFraction * this.#missing) / gap : this.#rateFraction;
    this.#rateFraction = 1 - (1 - rateFraction) * leftAfter(dt, RAMP_RATE);
    const secondsAtFullRate = dt - (this.#rateFraction - rateFraction) / RAMP_RATE;
    return gap * leftAfter(secondsAtFullRate, STRETCH_RATE);
  }

  #measureFreeLength(): number {
    const { raycaster } = this;
    const { clearance } = raycaster;
    const maxDistance = this.#length + clearance;
    let distance = raycaster.cast(this.#root, this.#direction, maxDistance);
    const off = STEP_OFF * clearance;
    // A target often lies on the floor, where rounding errors decide whether the ray hits the
    // floor.
    if (distance < off) {
      const root = vec3.scaleAndAdd(createVec3(), this.#root, this.#direction, off) as Vec3;
      const further = raycaster.cast(root, this.#direction, maxDistance - off);
      // Don't warn during a blend, which moves the root straight between two cameras, through any
      // solid.
      if (!further && !raycaster.context.hasTimedEffects) raycaster.noteInside();
      distance = further ? off + further : Infinity;
    }
    return Math.max(distance - clearance, SHORTEST * distance);
  }
}
