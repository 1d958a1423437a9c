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

/** A straight line from a root, which a solid shortens at once and which stretches again softly. */
export class Arm {
  /** The most that it may measure; Infinity while nothing holds it back. */
  limit = Infinity;
  isStretching = false;

  /** The last question, and how long the answer lets the arm be. */
  readonly #root = createVec3();
  readonly #direction = createVec3();
  #length = NaN;
  #scene = NaN;
  #room = Infinity;
  /** What it has yet to stretch, and the share of its full rate at which it does. */
  #missing = 0;
  #pace = 0;

  constructor(readonly raycaster: Raycaster) {}

  /** Brings `limit` up to date for an arm that would like to be this long. */
  reach(root: Readonly<Vec3>, direction: Readonly<Vec3>, length: number, dt: number): void {
    const isSame =
      this.#scene === this.raycaster.scene &&
      this.#length === length &&
      vec3.exactEquals(this.#root, root) &&
      vec3.exactEquals(this.#direction, direction);
    if (!isSame) {
      vec3.copy(this.#root, root);
      vec3.copy(this.#direction, direction);
      this.#length = length;
      this.#scene = this.raycaster.scene;
      this.#room = length ? this.#findRoom() : Infinity;
    }
    const allowed = Math.min(this.#room, length);
    const missing = this.#close(allowed - this.limit, dt);
    this.isStretching = missing > STRETCHED * allowed;
    this.#missing = this.isStretching ? missing : 0;
    if (this.isStretching) this.limit = allowed - missing;
    else this.limit = allowed < length ? allowed : Infinity;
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
      if (!further) raycaster.noteInside();
      distance = further ? off + further : Infinity;
    }
    return Math.max(distance - clearance, SHORTEST * distance);
  }
}
