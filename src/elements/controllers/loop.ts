import type { ReactiveController } from 'lit';
import type { ControllerHost } from './controller-host.js';
import type { VisibilityController } from './visibility.js';

/** After a stall the camera goes on from where it was, and doesn't leap. */
const MAX_DT = 0.1;
/** The first frame after a rest has no frame before it to be timed against. */
const FIRST_DT = 1 / 60;

export interface LoopOwner {
  /** False under `frameloop="never"`. */
  runsItself(): boolean;
  /** Whether a device without events has to be read in each frame, */
  polls(): boolean;
  /** and whether it has anything to say. */
  poll(): boolean;
  /** `time` is the browser's, and so the same for every viewport in one frame. */
  frame(dt: number, time: number): void;
}

/** Runs frames on demand, and requests none at rest or off screen. */
export class LoopController implements ReactiveController {
  #wanted = false;
  /** The window that a frame is pending or running in, and the handle of a pending one. */
  #view: Window | null = null;
  #handle = 0;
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

  /** Whether a frame has been asked for since the last one began to draw. */
  get isWanted(): boolean {
    return this.#wanted;
  }

  request(): void {
    this.#wanted = true;
    this.#schedule();
  }

  /** A frame is running that does all that has been asked for so far. */
  satisfy(): void {
    this.#wanted = false;
  }

  pause(): void {
    this.#view?.cancelAnimationFrame(this.#handle);
    this.#view = null;
    this.#unbroken = false;
  }

  #schedule(): void {
    const view = this.visibility.window;
    if (this.#view || !view || !this.visibility.isVisible || !this.owner.runsItself()) return;
    this.#view = view;
    this.#handle = view.requestAnimationFrame(this.#run);
  }

  readonly #run = (time: number): void => {
    const { owner } = this;
    const passed = (time - this.#lastTime) / 1000;
    const dt = Math.min(passed >= 0 ? passed : FIRST_DT, this.#unbroken ? MAX_DT : FIRST_DT);
    this.#lastTime = time;
    this.#handle = 0;
    const isDue = owner.runsItself() && (this.#wanted || owner.poll());
    try {
      if (isDue) owner.frame(dt, time);
    } finally {
      // Requests made during the frame have waited for its end, by when most are satisfied.
      if (!this.#handle) this.#view = null;
      // One more is held ready after any frame: a page that asks from its own frame callback
      // would otherwise get the frame after that one, and so only every other.
      this.#unbroken = isDue || this.#wanted || owner.polls();
      if (this.#unbroken) this.#schedule();
    }
  };
}
