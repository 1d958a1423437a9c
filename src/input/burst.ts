/** Makes one movement of steps that come close together, as from a wheel or a repeating key. */
export class Burst {
  #secondsLeft = 0;
  #endsAt = 0;

  get isOn(): boolean {
    return this.#secondsLeft > 0;
  }

  /** A step has come, and the next may take so many seconds. */
  extend(seconds: number): void {
    this.#secondsLeft = seconds;
    this.#endsAt = performance.now() + 1000 * seconds;
  }

  end(): void {
    this.#secondsLeft = 0;
  }

  advance(dt: number): void {
    if (!this.isOn) return;
    this.#secondsLeft -= dt;
    // A page that runs the frames itself may never say how much time has passed.
    if (!dt && performance.now() > this.#endsAt) this.end();
  }
}
