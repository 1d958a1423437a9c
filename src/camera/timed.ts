/** Absorbs the rounding in summed steps. */
const MARGIN = 1e-9;

/** Something that takes time, with a promise that tells whether it ran to its end. */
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
