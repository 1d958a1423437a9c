const GRAVITY = 900;
const FASTEST_FALL = 340;

/** A box that falls and collides. `x` and `y` are its centre. */
export class Body {
  /** Where it shows, between two steps of the physics. This is what the camera follows. */
  shown = { x: 0, y: 0, vx: 0, facing: 1, grounded: true };

  constructor(halfWidth, halfHeight) {
    Object.assign(this, { halfWidth, halfHeight });
  }

  /** Stands it on a point. */
  place({ x, y }) {
    this.x = this.lastX = x;
    this.y = this.lastY = y - this.halfHeight;
    Object.assign(this, { vx: 0, vy: 0, facing: 1, grounded: true });
    this.interpolate(1);
  }

  overlaps({ x, y, width, height }) {
    const across = this.x + this.halfWidth > x && this.x - this.halfWidth < x + width;
    return across && this.y + this.halfHeight > y && this.y - this.halfHeight < y + height;
  }

  /** Moves one axis at a time. Ledges stop only a fall from above. */
  move(dt, solids, ledges = []) {
    this.lastX = this.x;
    this.lastY = this.y;
    this.x += this.vx * dt;
    const wall = solids.find((solid) => this.overlaps(solid));
    if (wall) {
      this.x = this.vx > 0 ? wall.x - this.halfWidth : wall.x + wall.width + this.halfWidth;
      this.vx = 0;
    }

    this.vy = Math.min(this.vy + GRAVITY * dt, FASTEST_FALL);
    this.y += this.vy * dt;
    const floor =
      solids.find((solid) => this.overlaps(solid)) ??
      ledges.find((ledge) => this.lastY + this.halfHeight <= ledge.y && this.overlaps(ledge));
    this.grounded = !!floor && this.vy > 0;
    if (floor) {
      this.y = this.grounded ? floor.y - this.halfHeight : floor.y + floor.height + this.halfHeight;
      this.vy = 0;
    }
  }

  interpolate(share) {
    const { shown, lastX, lastY, vx, facing, grounded } = this;
    shown.x = lastX + (this.x - lastX) * share;
    shown.y = lastY + (this.y - lastY) * share;
    Object.assign(shown, { vx, facing, grounded });
  }
}
