const RADIUS = 5;
/** How quickly a walker takes on the speed that it wants, as a decay a second. */
const GRIP = 16;

export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** The direction from one point to another, of length 1. */
export function toward(from, to) {
  const length = distance(from, to) || 1;
  return [(to.x - from.x) / length, (to.y - from.y) / length];
}

/** Something on foot, which slides along walls. It is also what the camera takes as a subject. */
export class Walker {
  vx = 0;
  vy = 0;
  /** How far it has walked, for its animation. */
  stride = 0;

  constructor(level, { x, y }) {
    Object.assign(this, { level, x, y });
  }

  push([right, down], speed) {
    this.vx += right * speed;
    this.vy += down * speed;
  }

  /** `mayGo` can refuse a place, which then stops it as a wall does. */
  walk([right, down], speed, dt, mayGo = () => true) {
    const isFree = (x, y) => this.#fits(x, y) && mayGo({ x, y });
    const kept = Math.exp(-GRIP * dt);
    // The last trace is dropped, or the camera would never come to rest.
    const ease = (now, wanted) =>
      Math.abs(now - wanted) < 1 ? wanted : wanted + (now - wanted) * kept;
    this.vx = ease(this.vx, right * speed);
    this.vy = ease(this.vy, down * speed);
    if (isFree(this.x + this.vx * dt, this.y)) this.x += this.vx * dt;
    else this.vx = 0;
    if (isFree(this.x, this.y + this.vy * dt)) this.y += this.vy * dt;
    else this.vy = 0;
    this.stride += Math.hypot(this.vx, this.vy) * dt;
  }

  #fits(x, y) {
    const sides = [-RADIUS, RADIUS];
    return !sides.some((dx) => sides.some((dy) => this.level.stopsFeet({ x: x + dx, y: y + dy })));
  }
}
