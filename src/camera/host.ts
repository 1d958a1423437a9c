/** What caused the camera's latest movement. */
export type Source = 'user' | 'api' | 'follow' | 'auto' | 'resize';

/** What a camera needs from whatever runs its steps. */
export interface Host {
  /** A step is needed. */
  wake(): void;
  /** Whether steps will come. If not, what is timed ends at once. */
  willStep(): boolean;
  /** The promise to give for a move that was to take time, but has ended at once. */
  settleSkipped(promise: Promise<boolean>): Promise<boolean>;
  /** Whether the user prefers reduced motion. */
  prefersReducedMotion(): boolean;
  /** Whether input holds the camera. */
  isHeld(): boolean;
  /** The page's own code threw during a step. `owner` is the page's object that holds that code. */
  report(culprit: string, error: unknown, owner?: object): void;
  /** Something of the page's is at fault, and the camera goes on without it. */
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
  isHeld: () => false,
  report(_culprit, error) {
    throw error;
  },
  reportFault: (message) => console.warn(message),
  hint: (message) => console.warn(message),
};
