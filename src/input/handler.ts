import type { Vec2 } from '../math/types.js';
import type { Listeners } from './listeners.js';

/**
 * An input device or gesture. Each implements only the members it needs, and is listed in
 * `input.ts`.
 */
export interface InputHandler {
  /** Adds its event listeners, which are removed together when input is disconnected. */
  listen?(listeners: Listeners): void;
  /** Reads changed options. */
  configure?(): void;
  /** Hears of a click or a tap that the page has not taken, after its `pick`. */
  tap?(position: Vec2, press: PointerEvent, path: Element[]): void;
  /** Moves the camera for a frame, before the camera's step. */
  advance?(dt: number): void;
  /** Runs after the camera's step. */
  afterStep?(): void;
  /** Whether the handler is moving the camera, and so needs the next frame too. */
  readonly isMoving?: boolean;
  /** Stops moving the camera, as when another camera becomes active. */
  stop?(): void;
  /** Forgets what is pressed, for when the release event will not arrive. */
  reset?(): void;
}
