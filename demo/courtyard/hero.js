import { wrapAngle } from '../shared/angle.js';
import { SOLIDS, START } from './level.js';

export const SPEED = 4.5;
const RADIUS = 0.35;
const HEIGHT = 1.7;
const HIGHEST_STEP = 0.5;
const GRAVITY = 16;
/** Decays a second: of the gap to the speed that is asked for, to the heading, and to a step. */
const GRIP = 12;
const TURN_RATE = 14;
const CLIMB_RATE = 20;

const RADIANS = Math.PI / 180;
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** The chase camera's subject: `x`, `y` and `z` are at its feet, and `yaw` is as a camera's. */
export class Hero {
  /** How far it has walked, which swings its limbs. */
  stride = 0;

  constructor() {
    this.place(START, 0);
  }

  get speed() {
    return Math.hypot(this.speedX, this.speedZ);
  }

  place({ x, y, z }, yaw) {
    Object.assign(this, { x, y, z, yaw, speedX: 0, speedZ: 0, fallSpeed: 0 });
  }

  /** Walks to the right of, and ahead of, a camera with this yaw. */
  walk([right, ahead], cameraYaw, dt) {
    const share = (rate) => 1 - Math.exp(-rate * dt);
    const heading = cameraYaw - Math.atan2(right, ahead) / RADIANS;
    const speed = SPEED * Math.min(Math.hypot(right, ahead), 1);
    if (speed) this.yaw += wrapAngle(heading - this.yaw) * share(TURN_RATE);
    this.speedX += (-Math.sin(heading * RADIANS) * speed - this.speedX) * share(GRIP);
    this.speedZ += (-Math.cos(heading * RADIANS) * speed - this.speedZ) * share(GRIP);
    this.x += this.speedX * dt;
    this.z += this.speedZ * dt;
    this.stride += this.speed * dt;

    const ground = this.#meetSolids();
    this.fallSpeed = this.y > ground ? this.fallSpeed + GRAVITY * dt : 0;
    if (this.fallSpeed) this.y = Math.max(this.y - this.fallSpeed * dt, ground);
    else this.y += (ground - this.y) * share(CLIMB_RATE);
  }

  /** Steps out of any wall, and gives the height of the ground. */
  #meetSolids() {
    let ground = 0;
    for (const [x, y, z, width, height, depth] of SOLIDS) {
      const awayX = this.x - clamp(this.x, x, x + width);
      const awayZ = this.z - clamp(this.z, z, z + depth);
      const away = Math.hypot(awayX, awayZ);
      if (away >= RADIUS || y > this.y + HEIGHT) continue;
      if (y + height <= this.y + HIGHEST_STEP) ground = Math.max(ground, y + height);
      else if (away) {
        this.x += awayX * (RADIUS / away - 1);
        this.z += awayZ * (RADIUS / away - 1);
      }
    }
    return ground;
  }
}
