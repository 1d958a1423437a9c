// The core compiles without DOM or Node types, and runs in both.
declare function setTimeout(callback: () => void, milliseconds?: number): unknown;

/** A script may chain this many skipped moves with no wait, */
const FREE_ROUNDS = 3;
/** and after that each takes this long. */
const WAIT_MS = 1000;

/**
 * Keeps a loop such as `while (await flyTo(…))` from freezing the page where moves end at once.
 * Moves that begin together are one round.
 */
export class SkipPacer {
  /** The rounds since the page last had a turn of its own. */
  #rounds = 0;
  #isRoundOpen = false;

  readonly settle = (promise: Promise<boolean>): Promise<boolean> => {
    if (!this.#isRoundOpen) this.#beginRound();
    if (this.#rounds <= FREE_ROUNDS) return promise;
    return new Promise((resolve) => {
      setTimeout(() => {
        // What follows straight on from this one is still the same loop.
        this.#count(FREE_ROUNDS);
        resolve(promise);
      }, WAIT_MS);
    });
  };

  #beginRound(): void {
    this.#isRoundOpen = true;
    void Promise.resolve().then(() => (this.#isRoundOpen = false));
    this.#count(this.#rounds + 1);
  }

  #count(rounds: number): void {
    this.#rounds = rounds;
    setTimeout(() => (this.#rounds = 0));
  }
}
