/** What caused the camera's latest movement. */
export type Source = 'user' | 'api' | 'follow' | 'auto' | 'resize';

/** What a camera needs from whatever runs its steps. */
export interface Host {
  /** Asks the host to run a step. */
  wake(): void;
  /** Whether the host will run steps. If not, transitions and timed effects end at once. */
  willStep(): boolean;
  /**
   * Returns the promise to hand to the page for a timed move that was skipped to its end. The host
   * may delay it, as `SkipPacer` does.
   */
  settleSkipped(promise: Promise<boolean>): Promise<boolean>;
  /** Whether the user prefers reduced motion. */
  prefersReducedMotion(): boolean;
  /** Whether the page is still loading, so that a pose that it sets counts as the starting pose. */
  isLoading(): boolean;
  /** Whether any input is holding or moving the camera. */
  isHeld(): boolean;
  /** Whether a pointer that drags or pinches the camera is down. */
  isPressed(): boolean;
  /** Called before a move, so that the host can bring limits that it measures up to date. */
  willMove(): void;
  /**
   * Reports that a callback of the page's threw during a step. `culprit` names the callback, and
   * `owner` is the page's object that holds it.
   */
  report(culprit: string, error: unknown, owner?: object): void;
  /** Reports a faulty object from the page, such as a collider. The camera continues without it. */
  reportFault(message: string, error?: unknown): void;
  hint(message: string): void;
}

// The core compiles without DOM or Node types, and runs in both.
declare const console: { warn(message: string): void };

/** The host of a camera that the page steps by itself. */
export const standalone: Host = {
  wake() {},
  willStep: () => true,
  settleSkipped: (promise) => promise,
  prefersReducedMotion: () => false,
  isLoading: () => false,
  isHeld: () => false,
  isPressed: () => false,
  willMove() {},
  report(_culprit, error) {
    throw error;
  },
  reportFault: (message) => console.warn(message),
  hint: (message) => console.warn(message),
};
