import { leftAfter } from '../../../math/easing.js';
import { nearestTurn, RADIANS } from '../../../math/scalar.js';
import type { Vec3 } from '../../../math/types.js';
import { X, Y, Z } from '../../../math/vectors.js';
import type { Context, Steering } from '../../stages.js';
import type { ChaseOptions } from '../../../options/chase.js';

/** The decay a second of the angle that is left. */
const SWING_RATE = 2;
/** Pixels a second under which a subject only trembles, as one in a physics engine does. */
const SLOWEST = 2;

/** Swings the yaw behind a moving subject once input has rested. */
export class Recenter {
  #idleSeconds = 0;

  constructor(
    readonly context: Context<ChaseOptions>,
    readonly steering: Steering,
  ) {}

  noteInput(): void {
    this.#idleSeconds = 0;
  }

  /** `way` is how far the subject has gone in this step. */
  steer(way: Readonly<Vec3>, dt: number): void {
    const { options, host, goal, transition, view } = this.context;
    this.#idleSeconds = host.isHeld() ? 0 : this.#idleSeconds + dt;
    const seconds = Math.min(this.#idleSeconds - options.recenterDelay, dt);
    const ahead = view.vertical === Y ? -way[Z] : way[Y];
    const isMoving = Math.hypot(way[X], ahead) > SLOWEST * view.unitsPerPixel * dt;
    if (seconds <= 0 || !isMoving || transition) return;
    const behind = nearestTurn(Math.atan2(-way[X], ahead) / RADIANS, goal.yaw);
    this.steering.turnGoal(behind + (goal.yaw - behind) * leftAfter(seconds, SWING_RATE));
  }
}
