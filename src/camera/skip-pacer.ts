// The core compiles without DOM or Node types, and runs in both.
declare function setTimeout(callback: () => void, milliseconds?: number): unknown;

/** How many rounds of skipped moves a script may chain before their promises are delayed. */
const FREE_ROUNDS = 3;
/** The delay of each round after the first `FREE_ROUNDS`. */
const WAIT_MS = 1000;

/**
 * Delays the promises of moves that end at once, as under reduced motion, so that a loop such as
 * `while (await flyTo(…))` can't freeze the page. Moves that begin together count as one round.
 */
export class SkipPacer {
  /** The number of rounds since the script last yielded to the event loop. */
  #rounds = 0;
  #isRoundOpen = false;

  readonly settle = (promise: Promise<boolean>): Promise<boolean> => {
    if (!this.#isRoundOpen) this.#beginRound();
    if (this.#rounds <= FREE_ROUNDS) return promise;
    return new Promise((resolve) => {
      setTimeout(() => {
        // A move that starts as soon as this promise resolves is in the same loop, so delay it too.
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
