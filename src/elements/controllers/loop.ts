import type { ReactiveController } from '@lit/reactive-element';
import { type FrameClient, type FrameScheduler, schedulerOf } from '../frame-scheduler.js';
import type { ControllerHost } from './controller-host.js';
import type { VisibilityController } from './visibility.js';

/** After a stall the camera goes on from where it was, and doesn't leap. */
const MAX_DT = 0.1;
/** The first frame after a rest has no frame before it to be timed against. */
const FIRST_DT = 1 / 60;

export interface LoopOwner {
  /** False under `frameloop="never"`. */
  runsItself(): boolean;
  /** Whether a device that sends no events has to be read in each frame. */
  polls(): boolean;
  /** Reads that device, and returns whether it moves the camera. */
  poll(): boolean;
  /** `time` is the browser's, and so the same for every viewport in one frame. */
  step(dt: number, time: number): void;
  draw(): void;
}

/** Asks for a viewport's frames on demand, and for none at rest or off screen. */
export class LoopController implements ReactiveController, FrameClient {
  #wanted = false;
  /** The scheduler that a frame is pending or running in. */
  #scheduler: FrameScheduler | null = null;
  #lastTime = -Infinity;
  /** Whether the pending frame follows straight on from the last. */
  #unbroken = false;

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

  /** The frame that is running does all that has been asked for so far. */
  satisfy(): void {
    this.#wanted = false;
  }

  pause(): void {
    this.#scheduler?.delete(this);
    this.#scheduler = null;
    this.#unbroken = false;
  }

  isDue(): boolean {
    const { owner } = this;
    return owner.runsItself() && (this.#wanted || owner.poll());
  }

  step(time: number): void {
    const passed = (time - this.#lastTime) / 1000;
    const dt = Math.min(passed >= 0 ? passed : FIRST_DT, this.#unbroken ? MAX_DT : FIRST_DT);
    this.owner.step(dt, time);
  }

  draw(): void {
    this.owner.draw();
  }

  finish(time: number, hasStepped: boolean): boolean {
    this.#lastTime = time;
    // One more frame is held ready after any other. A page that asks from its own frame callback
    // would otherwise get the frame after that one, and so only every second frame.
    this.#unbroken = (hasStepped || this.#wanted || this.owner.polls()) && this.#mayRun;
    if (!this.#unbroken) this.#scheduler = null;
    return this.#unbroken;
  }

  get #mayRun(): boolean {
    return this.owner.runsItself() && this.visibility.isVisible;
  }
}
