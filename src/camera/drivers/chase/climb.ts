import { vec3 } from 'gl-matrix';
import { clamp, cosOf, RADIANS } from '../../../math/scalar.js';
import { createVec3 } from '../../../math/vectors.js';
import type { ChaseOptions } from '../../../options/chase.js';
import { CollisionStage } from '../../collision/collision-stage.js';
import type { State } from '../../state.js';

/** The degrees between the two rays that measure a wall's slope. */
const PROBE_ANGLE = 1;
/** A surface that leans by more degrees than this is a floor or a ceiling, and isn't climbed. */
const MOST_LEAN = 45;
const STEEPEST = 89;
/** The natural frequency, per second, of the critically damped spring that moves the angle. */
const RATE = 12;
/** The seconds that the spring takes to cover nine tenths of a change. */
const LEAD_TIME = 4 / RATE;
const REST_DEGREES = 1e-3;

/** Raises the eye along a wall that would hold it nearer to the target than `climb-radius`. */
export class Climb extends CollisionStage<ChaseOptions> {
  /** The degrees that are added to the pitch, and how fast they change. */
  #angle = 0;
  #speed = 0;
  #cuts = NaN;
  readonly #lastAnchor = createVec3();
  #backingSpeed = 0;

  protected get isCorrecting(): boolean {
    return this.#angle !== 0;
  }

  protected correct(state: State, dt: number | null): void {
    if (dt !== null) this.#advance(this.#pitchFor(state, this.#lead(state, dt)) - state.pitch, dt);
    if (this.#angle) state.pitch = this.#allowed(state, state.pitch + this.#angle);
  }

  /** How much further the target will back up while the eye is rising. */
  #lead(state: State, dt: number): number {
    const { context } = this;
    if (dt) {
      const { back } = context.viewOf({ ...state, pitch: 0 });
      const moved = vec3.subtract(createVec3(), state.anchor, this.#lastAnchor);
      this.#backingSpeed = Math.max(vec3.dot(moved, back), 0) / dt;
    }
    if (context.cuts !== this.#cuts) this.#backingSpeed = 0;
    vec3.copy(this.#lastAnchor, state.anchor);
    return Math.min(this.#backingSpeed * LEAD_TIME, 2 * context.options.climbRadius);
  }

  #advance(wanted: number, dt: number): void {
    const { cuts } = this.context;
    const gap = this.#angle - wanted;
    const drift = this.#speed + RATE * gap;
    const left = Math.exp(-RATE * dt);
    this.#angle = wanted + (gap + drift * dt) * left;
    this.#speed = (this.#speed - RATE * drift * dt) * left;
    const hasArrived = Math.abs(this.#angle - wanted) + Math.abs(this.#speed) / RATE < REST_DEGREES;
    this.isBusy = !hasArrived && cuts === this.#cuts;
    this.#cuts = cuts;
    if (!this.isBusy) [this.#angle, this.#speed] = [wanted, 0];
    // The lead ends only in the step after the target has stopped.
    this.isBusy ||= wanted !== 0 && this.#backingSpeed > 0;
  }

  /** Returns the pitch at which the wall behind the target leaves the eye its `climb-radius`. */
  #pitchFor(state: State, lead: number): number {
    const { raycaster, context } = this;
    const { climbRadius, projection } = context.options;
    const { pitch, radius, anchor } = state;
    if (!climbRadius || projection === 'orthographic' || cosOf(pitch) <= 0) return pitch;
    const reach = Math.min(climbRadius, radius) + raycaster.clearance;
    const distanceAt = (degrees: number, most: number): number =>
      raycaster.recast(anchor, context.viewOf({ ...state, pitch: degrees }).back, most);
    const distance = distanceAt(pitch, reach + lead);
    if (!distance || distance === Infinity) return pitch;

    // Two hits give the wall as a line: the pitch of its nearest point, and how near that is.
    const probe = PROBE_ANGLE * RADIANS;
    const higher = distanceAt(pitch + PROBE_ANGLE, 2 * (reach + lead));
    const slant = Math.atan((Math.cos(probe) - distance / higher) / Math.sin(probe));
    const lean = pitch - slant / RADIANS;
    if (!(Math.abs(lean) < MOST_LEAN)) return pitch;
    const now = distance * Math.cos(slant);
    const nearest = clamp(now - lead, Math.min(now, raycaster.clearance), reach);
    const climbed = this.#allowed(state, lean + Math.acos(nearest / reach) / RADIANS);
    // Under a low ceiling there is nothing to gain.
    return distanceAt(climbed, Math.min(distance, reach)) === Infinity ? climbed : pitch;
  }

  #allowed(state: State, pitch: number): number {
    const steepest = Math.max(STEEPEST, state.pitch);
    const wanted = { ...state, pitch: clamp(pitch, state.pitch, steepest) };
    return this.context.limited(wanted, 'shown').pitch;
  }
}
