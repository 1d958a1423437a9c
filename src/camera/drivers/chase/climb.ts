import { clamp, cosOf, RADIANS } from '../../../math/scalar.js';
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
const REST_DEGREES = 1e-3;

/** Raises the eye along a wall that would hold it nearer to the target than `climb-radius`. */
export class Climb extends CollisionStage<ChaseOptions> {
  /** The degrees that are added to the pitch, and how fast they change. */
  #angle = 0;
  #speed = 0;
  #cuts = NaN;

  protected get isCorrecting(): boolean {
    return this.#angle !== 0;
  }

  protected correct(state: State, dt: number | null): void {
    if (dt !== null) this.#advance(this.#pitchFor(state) - state.pitch, dt);
    if (this.#angle) state.pitch = this.#allowed(state, state.pitch + this.#angle);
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
  }

  /** Returns the pitch at which the wall behind the target leaves the eye its `climb-radius`. */
  #pitchFor(state: State): number {
    const { raycaster, context } = this;
    const { climbRadius, projection } = context.options;
    const { pitch, radius, anchor } = state;
    if (!climbRadius || projection === 'orthographic' || cosOf(pitch) <= 0) return pitch;
    const reach = Math.min(climbRadius, radius) + raycaster.clearance;
    const distanceAt = (degrees: number, most: number): number =>
      raycaster.recast(anchor, context.viewOf({ ...state, pitch: degrees }).back, most);
    const distance = distanceAt(pitch, reach);
    if (!distance || distance === Infinity) return pitch;

    // Two hits give the wall as a line: the pitch of its nearest point, and how near that is.
    const probe = PROBE_ANGLE * RADIANS;
    const higher = distanceAt(pitch + PROBE_ANGLE, 2 * reach);
    const slant = Math.atan((Math.cos(probe) - distance / higher) / Math.sin(probe));
    const lean = pitch - slant / RADIANS;
    if (!(Math.abs(lean) < MOST_LEAN)) return pitch;
    const nearest = distance * Math.cos(slant);
    const climbed = this.#allowed(state, lean + Math.acos(nearest / reach) / RADIANS);
    // Under a low ceiling there is nothing to gain.
    return distanceAt(climbed, distance) === Infinity ? climbed : pitch;
  }

  #allowed(state: State, pitch: number): number {
    const steepest = Math.max(STEEPEST, state.pitch);
    const wanted = { ...state, pitch: clamp(pitch, state.pitch, steepest) };
    return this.context.limited(wanted, 'shown').pitch;
  }
}
