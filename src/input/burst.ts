/** Treats events in quick succession, as from a wheel or a repeating key, as one movement. */
export class Burst {
  #secondsLeft = 0;
  #endsAt = 0;

  get isOn(): boolean {
    return this.#secondsLeft > 0;
  }

  /** Records an event, and keeps the burst going for `seconds` more. */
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
    // A page that runs the frames itself may always pass a `dt` of 0, so fall back on the clock.
    if (!dt && performance.now() > this.#endsAt) this.end();
  }
}
