import { Body } from './body.js';

const LIVES = 3;
const REST = 0.9;
const DAZE = 0.8;
/** It stirs once the player is this near, on both axes. */
const SIGHT = [170, 100];

/** The boss, which hops toward the player. */
export class Slime extends Body {
  constructor() {
    super(14, 10);
  }

  place(point) {
    super.place(point);
    Object.assign(this, { lives: LIVES, rest: REST, dazed: 0, facing: -1 });
  }

  steer(dt, player) {
    if (this.lives) this.dazed = Math.max(this.dazed - dt, 0);
    if (!this.grounded) return;
    this.vx = 0;
    const sees = Math.abs(player.x - this.x) < SIGHT[0] && Math.abs(player.y - this.y) < SIGHT[1];
    if (!sees || this.dazed || (this.rest -= dt) > 0) return;
    this.rest = REST;
    this.facing = Math.sign(player.x - this.x) || 1;
    this.vx = this.facing * (50 + 20 * (LIVES - this.lives));
    this.vy = -220;
  }

  /** Bounces a player that touches it, and says whether that cost it a life. */
  meet(player) {
    const touches =
      Math.abs(player.x - this.x) < this.halfWidth + player.halfWidth &&
      Math.abs(player.y - this.y) < this.halfHeight + player.halfHeight;
    if (!touches || this.dazed) return false;
    const fromAbove = player.vy > 0 && player.y < this.y - this.halfHeight;
    player.launch(fromAbove ? 280 : 130);
    if (!fromAbove) player.vx = (Math.sign(player.x - this.x) || 1) * 220;
    if (!fromAbove) return false;
    this.lives--;
    this.dazed = DAZE;
    return true;
  }
}
