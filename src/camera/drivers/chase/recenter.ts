import { leftAfter } from '../../../math/easing.js';
import { clamp, nearestTurn, RADIANS } from '../../../math/scalar.js';
import type { Vec3 } from '../../../math/types.js';
import { X, Y, Z } from '../../../math/vectors.js';
import type { Context, Steering } from '../../stages.js';
import type { ChaseOptions } from '../../../options/chase.js';

/** The exponential decay rate, per second, of the angle still to be turned. */
const SWING_RATE = 2;
/** Below this speed in pixels per second, a subject is only jittering, as in a physics engine. */
const SLOWEST = 2;
/** The swing ends when this many degrees are left, which is a fraction of a pixel. */
const ARRIVED = 0.02;

/** Turns the camera to look from behind a moving subject, after `recenter-delay` without input. */
export class Recenter {
  #idleSeconds = 0;

  constructor(
    readonly context: Context<ChaseOptions>,
    readonly steering: Steering,
  ) {}

  noteInput(): void {
    this.#idleSeconds = 0;
  }

  /** `displacement` is how far the subject has gone in this step. */
  steer(displacement: Readonly<Vec3>, dt: number): void {
    const { options, host, goal, transition, view } = this.context;
    this.#idleSeconds = host.isHeld() ? 0 : this.#idleSeconds + dt;
    const seconds = Math.min(this.#idleSeconds - options.recenterDelay, dt);
    const ahead = view.vertical === Y ? -displacement[Z] : displacement[Y];
    const isMoving = Math.hypot(displacement[X], ahead) > SLOWEST * view.unitsPerPixel * dt;
    if (seconds <= 0 || !isMoving || transition) return;
    const behind = nearestTurn(Math.atan2(-displacement[X], ahead) / RADIANS, goal.yaw);
    // The swing keeps to `recenter-speed` until its own decay is slower, at any frame rate.
    const angle = Math.abs(goal.yaw - behind);
    const speed = options.recenterSpeed;
    const steady = clamp(angle / speed - 1 / SWING_RATE, 0, seconds);
    const left = (angle - (steady && speed * steady)) * leftAfter(seconds - steady, SWING_RATE);
    this.steering.turnGoal(left < ARRIVED ? behind : behind + Math.sign(goal.yaw - behind) * left);
  }
}
