import { Body } from './body.js';

const RUN_SPEED = 120;
const ACCELERATION = 900;
const JUMP_SPEED = 300;
/** Letting go of the jump cuts the climb to this speed. */
const HOP_SPEED = 120;
/** A jump still counts this long after leaving an edge, or before landing. */
const GRACE = 0.1;

export class Player extends Body {
  #sinceGround = 0;
  #sincePress = Infinity;
  #wasPressed = false;
  #jumping = false;

  constructor() {
    super(5, 7);
  }

  /** Throws the player upward, however the keys are held. */
  launch(speed) {
    this.vy = -speed;
    this.#jumping = this.grounded = false;
    this.#sinceGround = Infinity;
  }

  steer(dt, { left, right, jump }) {
    const direction = !!right - !!left;
    const change = ACCELERATION * dt;
    this.vx += Math.max(-change, Math.min(direction * RUN_SPEED - this.vx, change));
    this.facing = direction || this.facing;

    this.#sinceGround = this.grounded ? 0 : this.#sinceGround + dt;
    this.#sincePress = jump && !this.#wasPressed ? 0 : this.#sincePress + dt;
    this.#wasPressed = jump;
    if (this.#sinceGround < GRACE && this.#sincePress < GRACE) {
      this.launch(JUMP_SPEED);
      this.#jumping = true;
      this.#sincePress = Infinity;
    }
    if (this.#jumping && !jump) this.vy = Math.max(this.vy, -HOP_SPEED);
  }
}
