import type { Pipeline } from './pipeline.js';

/** What caused the camera's latest movement. */
export type Source = 'user' | 'api' | 'follow' | 'auto' | 'resize';

/** What a camera needs from whatever runs its steps. */
export interface Host {
  /** A step is needed. */
  wake(): void;
  /** A timed move has begun. If no steps will come, the host must end it. */
  moveBegan?(pipeline: Pipeline): void;
  /** Whether the user prefers reduced motion. */
  isCalm(): boolean;
  /** Whether input holds the camera. */
  isHeld(): boolean;
  /** The page's own code threw during a step. */
  report(culprit: string, error: unknown): void;
  hint(message: string): void;
}

// The core compiles without DOM or Node types, and runs in both.
declare const console: {
  /** @platform */
  warn(message: string): void;
};

/** The host of a camera that the page steps by itself. */
export const standalone: Host = {
  wake() {},
  isCalm: () => false,
  isHeld: () => false,
  report(_culprit, error) {
    throw error;
  },
  hint: (message) => console.warn(message),
};
