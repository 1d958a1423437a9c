import type { InputValues } from '../options/input.js';

/**
 * What held keys and sticks ask for, each from -1 to 1. They say where the camera goes, which is
 * the opposite of a drag, where the world goes.
 */
export interface InputAxes {
  right: number;
  /** Down the screen; in travel, backward. */
  down: number;
  /** Zooms in; in travel, rises. */
  lift: number;
  turnRight: number;
  turnDown: number;
}

/** For each `code`: what it drives, and which way. */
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

/** How a mode wants the devices read. With this, input needs to know no mode. */
export interface Bindings {
  /** The input options whose defaults differ from their rows'. */
  defaults: Partial<InputValues>;
  keys(options: InputValues, shift: boolean): KeyMap;
  /** The drag that one finger stands for. */
  oneFinger: 'rotate' | 'pan';
  /** The picture turns in its plane and can't tilt, so a twist or either wheel turns it. */
  turnsInPlane?: boolean;
  /** Whether a gamepad's right stick turns. */
  turnStick?: boolean;
  /** Whether the left stick is the page's. */
  leavesLeftStick?: boolean;
  /** The share of a whole turn that a drag across the width makes; 1 by default. */
  turnPerDrag?: number;
  /** Keys and sticks travel at `fly-speed` and turn the eye, in place of panning and circling. */
  travels?: boolean;
  /** Whether a turn or a zoom may hold the point of the surface under the pointer. */
  holdsSurface?: boolean;
  /** Whether `pointer-lock` applies. */
  locksPointer?: boolean;
  /** What a screen reader calls the view, and what it says of the keys. */
  label: { view: string; keys?: string };
}
