import type { ReactiveController } from '@lit/reactive-element';
import { type FrameClient, type FrameScheduler, schedulerOf } from '../frame-scheduler.js';
import type { ControllerHost } from './controller-host.js';
import type { VisibilityController } from './visibility.js';

/** The longest step, in seconds, so that the camera doesn't leap ahead after a stall. */
const MAX_DT = 0.1;
/** The longest step after a rest, when there is no previous frame to measure `dt` from. */
const FIRST_DT = 1 / 60;

/** The frames for which the loop stands back after the page has run one. Two allow for 30 fps. */
const FRAMES_TAKEN_OVER = 2;

export interface LoopOwner {
  /** False under `frameloop="never"`. */
  runsItself(): boolean;
  /** Whether a device that sends no events, a gamepad, has to be polled in each frame. */
  polls(): boolean;
  /** Polls the gamepads, and returns whether they move the camera. */
  poll(): boolean;
  /** `time` is the animation frame's timestamp, which is the same for every viewport. */
  step(dt: number, time: number): void;
  draw(): void;
}

/** Requests a viewport's animation frames on demand. None run at rest or off screen. */
export class LoopController implements ReactiveController, FrameClient {
  #wanted = false;
  /** The scheduler, while a frame is pending or running; otherwise null. */
  #scheduler: FrameScheduler | null = null;
  #lastTime = -Infinity;
  /** Whether the pending frame directly follows the last one, with no rest in between. */
  #isContinuous = false;
  #framesTakenOver = 0;
  /** The document's time at the last step, and whether the page ran that one. */
  #lastStep = { time: -Infinity, isPages: false };

  constructor(
    host: ControllerHost,
    readonly visibility: VisibilityController,
    readonly owner: LoopOwner,
  ) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.pause();
  }

  /** Whether a frame has been asked for since the last step. */
  get isWanted(): boolean {
    return this.#wanted;
  }

  request(): void {
    this.#wanted = true;
    if (this.#scheduler || !this.#mayRun) return;
    this.#scheduler = schedulerOf(this.visibility.window!);
    this.#scheduler.add(this);
  }

  /** Clears the request for a frame, because the running frame covers every change so far. */
  satisfy(): void {
    this.#wanted = false;
  }

  pause(): void {
    this.#scheduler?.delete(this);
    this.#scheduler = null;
    this.#isContinuous = false;
  }

  /**
   * Leaves the coming frames to the page, and returns the seconds by which its present one advances.
   * That is 0 if the loop has already stepped in this animation frame.
   */
  takeOver(dt: number | null): number {
    const { time, isPages } = this.#lastStep;
    const passed = (this.#noteStep(true) - time) / 1000;
    // The first of these frames is the present one.
    this.#framesTakenOver = FRAMES_TAKEN_OVER + 1;
    if (!passed && !isPages) return 0;
    return dt ?? (passed < Infinity ? Math.min(passed, MAX_DT) : FIRST_DT);
  }

  isDue(): boolean {
    const { owner } = this;
    return owner.runsItself() && !this.#framesTakenOver && (this.#wanted || owner.poll());
  }

  step(time: number): void {
    const passed = (time - this.#lastTime) / 1000;
    const dt = Math.min(passed >= 0 ? passed : FIRST_DT, this.#isContinuous ? MAX_DT : FIRST_DT);
    this.#noteStep(false);
    this.owner.step(dt, time);
  }

  draw(): void {
    this.owner.draw();
  }

  finish(time: number, hasStepped: boolean): boolean {
    this.#lastTime = time;
    this.#framesTakenOver = Math.max(this.#framesTakenOver - 1, 0);
    // Always schedule one spare frame after a stepped one. Otherwise a page that requests frames
    // from its own animation frame callback would have to wait for the next, and so get only every
    // second frame.
    this.#isContinuous = (hasStepped || this.#wanted || this.owner.polls()) && this.#mayRun;
    if (!this.#isContinuous) this.#scheduler = null;
    return this.#isContinuous;
  }

  #noteStep(isPages: boolean): number {
    const time = Number(this.visibility.window?.document.timeline.currentTime ?? 0);
    this.#lastStep = { time, isPages };
    return time;
  }

  get #mayRun(): boolean {
    return this.owner.runsItself() && this.visibility.isVisible;
  }
}
