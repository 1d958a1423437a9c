import type { InputValues } from '../options/input.js';

/**
 * The values that held keys and gamepad sticks produce, each from -1 to 1. They give the direction
 * in which the camera moves, whereas a drag gives the direction in which the world moves.
 */
export interface InputAxes {
  right: number;
  /** Moves down the screen, or backward in a mode that `travels`. */
  down: number;
  /** Zooms in, or rises in a mode that `travels`. */
  lift: number;
  turnRight: number;
  turnDown: number;
}

/** Maps a `KeyboardEvent.code` to the axis that the key drives, and to its direction. */
export type KeyMap = Record<string, [axis: keyof InputAxes, sign: 1 | -1] | undefined>;

export const WASD_MOVES: KeyMap = {
  KeyW: ['down', -1],
  KeyA: ['right', -1],
  KeyS: ['down', 1],
  KeyD: ['right', 1],
};

export const ARROWS_MOVE: KeyMap = {
  ArrowUp: ['down', -1],
  ArrowLeft: ['right', -1],
  ArrowDown: ['down', 1],
  ArrowRight: ['right', 1],
};

export const ARROWS_TURN: KeyMap = {
  ArrowUp: ['turnDown', -1],
  ArrowLeft: ['turnRight', -1],
  ArrowDown: ['turnDown', 1],
  ArrowRight: ['turnRight', 1],
};

/**
 * Describes how a mode maps input devices to movement, so that input code needn't know the modes.
 */
export interface Bindings {
  /** The input options for which this mode overrides the defaults of the option table. */
  defaults: Partial<InputValues>;
  /** `camera` has the camera's own options. */
  keys(options: InputValues, shift: boolean, camera: object): KeyMap;
  /** What a drag with one finger does. */
  oneFinger: 'rotate' | 'pan';
  /**
   * Whether the view only rotates in its plane, as in 2D. A two-finger twist then rotates it, and
   * so does either axis of a wheel that is set to rotate.
   */
  turnsInPlane?: boolean;
  /** Whether a gamepad's right stick turns the camera. */
  turnStick?: boolean;
  /** Whether the camera ignores a gamepad's left stick, leaving it to the page. */
  leavesLeftStick?: boolean;
  /** The share of a whole turn that a drag across the width makes; 1 by default. */
  turnPerDrag?: number;
  /** Whether `wheel="pan"` makes the view scroll as a document does, with PageDown and End. */
  scrolls?: boolean;
  /** Whether `box-zoom-drag` applies. */
  zoomsToBox?: boolean;
  /** Whether keys and sticks move the eye at `fly-speed` and turn it, and don't pan and orbit. */
  travels?: boolean;
  /** Whether a turn or a zoom may use the surface point under the pointer as its pivot. */
  holdsSurface?: boolean;
  /** Whether `pointer-lock` applies. */
  locksPointer?: boolean;
  /** What a screen reader calls the view, and what it says of the keys. */
  label(camera: object): { view: string; keys?: string };
}
