/** A tolerance, in seconds, for the rounding error that builds up as time steps are summed. */
const MARGIN = 1e-9;

/**
 * The base class of transitions and timed effects. `promise` resolves to true if one ran to its
 * end, and to false if it was interrupted.
 */
export class Timed {
  elapsed = 0;
  ended = false;
  #resolve!: (arrived: boolean) => void;
  readonly promise = new Promise<boolean>((resolve) => (this.#resolve = resolve));

  constructor(public duration: number) {}

  end(arrived: boolean): void {
    this.ended = true;
    this.#resolve(arrived);
  }

  protected get isTimeUp(): boolean {
    return this.elapsed >= this.duration - MARGIN;
  }
}
