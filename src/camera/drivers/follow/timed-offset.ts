/** Steps that add up to a duration may miss it by a rounding error. */
const ROUNDING = 1e-9;

/**
 * An offset that comes to rest at 0 in a set time, from any starting velocity. It accelerates and
 * then brakes at a constant rate, which gives the lowest possible peak acceleration.
 */
export class TimedOffset {
  value = 0;
  velocity = 0;

  #secondsLeft = 0;
  #brakingTime = 0;
  #acceleration = 0;

  start(value: number, velocity: number, seconds: number): void {
    this.value = value;
    this.velocity = velocity;
    this.#secondsLeft = seconds;
    // `miss` is twice the offset that would remain after braking at a constant rate the whole time.
    const miss = 2 * value + velocity * seconds;
    const root = Math.hypot(miss, velocity * seconds);
    this.#acceleration = -(miss + (miss < 0 ? -root : root)) / seconds ** 2;
    this.#brakingTime = root && (seconds + velocity / this.#acceleration) / 2;
  }

  stop(): void {
    this.value = this.velocity = this.#secondsLeft = 0;
  }

  advance(dt: number): void {
    const left = (this.#secondsLeft -= dt);
    const acceleration = this.#acceleration;
    if (left < ROUNDING) this.stop();
    else if (left > this.#brakingTime) {
      this.value += (this.velocity + (acceleration * dt) / 2) * dt;
      this.velocity += acceleration * dt;
    } else {
      this.velocity = acceleration * left;
      this.value = (-this.velocity * left) / 2;
    }
  }
}
