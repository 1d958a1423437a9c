import { vec3 } from 'gl-matrix';
import { leftAfter } from '../../math/easing.js';
import type { Vec3 } from '../../math/types.js';
import { createVec3 } from '../../math/vectors.js';
import type { Raycaster } from './raycaster.js';

/** The decay a second of what an arm has yet to stretch once the way is clear. */
const STRETCH_RATE = 5;
/** The decay a second of what that rate still lacks, so that the eye sets off without a jolt. */
const PICK_UP_RATE = 4;
/** It has stretched once less than this share of its length is missing. */
const STRETCHED = 1e-4;
/** Nearer a wall than the clearance, it keeps this share of the way there. */
const SHORTEST = 0.1;
/** A ray that starts on a surface starts again this many clearances off it. */
const STEP_OFF = 1e-3;

const direction = createVec3();

/** A straight line from a root, which a solid shortens at once and which stretches again softly. */
export abstract class SpringArm {
  /** Whether it is still stretching. */
  isBusy = false;

  /** The most that it may measure; Infinity while nothing holds it back. */
  #limit = Infinity;
  /** The seconds of the step that is being shown. Between steps it is null, and no ray is cast. */
  #dt: number | null = null;
  /** The last ray that was cast, and how long its hit lets the arm be. */
  readonly #root = createVec3();
  readonly #direction = createVec3();
  #length = NaN;
  #sceneVersion = NaN;
  #room = Infinity;
  /** What it has yet to stretch, and the share of its full rate at which it does. */
  #missing = 0;
  #pace = 0;

  constructor(readonly raycaster: Raycaster) {}

  advance(dt: number): boolean {
    this.#dt = this.isIdle ? null : dt;
    return false;
  }

  /** Whether there is no collider, and nothing left to stretch. */
  protected get isIdle(): boolean {
    return !this.raycaster.isOn && this.#limit === Infinity;
  }

  /** The share, from 0 to 1, that the arm can reach of a vector from the root. */
  protected freeShareOf(root: Readonly<Vec3>, vector: Readonly<Vec3>): number {
    const length = vec3.length(vector);
    vec3.normalize(direction, vector);
    if (this.#dt !== null) this.#reach(root, length, this.#dt);
    this.#dt = null;
    return this.#limit < length ? this.#limit / length : 1;
  }

  #reach(root: Readonly<Vec3>, length: number, dt: number): void {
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
      this.#room = length ? this.#findRoom() : Infinity;
    }
    const allowed = Math.min(this.#room, length);
    const missing = this.#close(allowed - this.#limit, dt);
    this.isBusy = missing > STRETCHED * allowed;
    this.#missing = this.isBusy ? missing : 0;
    if (this.isBusy) this.#limit = allowed - missing;
    else this.#limit = allowed < length ? allowed : Infinity;
  }

  /** What is left of a gap after a step. */
  #close(gap: number, dt: number): number {
    // A gap that widens leaves the speed as it was.
    const pace = gap > this.#missing ? (this.#pace * this.#missing) / gap : this.#pace;
    this.#pace = 1 - (1 - pace) * leftAfter(dt, PICK_UP_RATE);
    const secondsAtFullRate = dt - (this.#pace - pace) / PICK_UP_RATE;
    return gap * leftAfter(secondsAtFullRate, STRETCH_RATE);
  }

  #findRoom(): number {
    const { raycaster } = this;
    const { clearance } = raycaster;
    const reach = this.#length + clearance;
    let distance = raycaster.cast(this.#root, this.#direction, reach);
    const off = STEP_OFF * clearance;
    // A target often lies on the floor, where rounding decides whether the ray meets that.
    if (distance < off) {
      const root = vec3.scaleAndAdd(createVec3(), this.#root, this.#direction, off) as Vec3;
      const further = raycaster.cast(root, this.#direction, reach - off);
      // A blend takes the root straight from one camera to the other, through whatever is between.
      if (!further && !raycaster.context.hasTimedEffects) raycaster.noteInside();
      distance = further ? off + further : Infinity;
    }
    return Math.max(distance - clearance, SHORTEST * distance);
  }
}
