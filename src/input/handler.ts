import type { Listeners } from './listeners.js';

/** A device or a gesture. It has only the members that it needs, and is listed in `input.ts`. */
export interface InputHandler {
  /** Adds its event listeners, which are removed together when input is disconnected. */
  listen?(listeners: Listeners): void;
  /** Reads changed options. */
  configure?(): void;
  /** Moves the camera for a frame, before the camera's step. */
  advance?(dt: number): void;
  /** Runs after the camera's step. */
  afterStep?(): void;
  /** Whether it is moving the camera, and so needs the next frame too. */
  readonly isMoving?: boolean;
  /** Stops moving the camera, as when another one has come into use. */
  stop?(): void;
  /** Forgets what is pressed, because the release will go unheard. */
  reset?(): void;
}
