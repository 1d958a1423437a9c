/** The part of a viewport's loop that the scheduler calls. */
export interface FrameClient {
  /** Whether the client needs to be stepped and drawn in this frame. */
  isDue(): boolean;
  step(time: number): void;
  draw(): void;
  /** Ends the frame, and returns whether the client wants the next one. */
  finish(time: number, hasStepped: boolean): boolean;
}

/**
 * Keyed by document, not window: a navigation keeps the window object, but drops its pending
 * animation frames.
 */
const schedulers = new WeakMap<Document, FrameScheduler>();

export function schedulerOf(view: Window): FrameScheduler {
  let scheduler = schedulers.get(view.document);
  if (!scheduler) schedulers.set(view.document, (scheduler = new FrameScheduler(view)));
  return scheduler;
}

/**
 * Runs all viewports of a window from one animation frame. It steps every camera before it draws any
 * picture, so that views which share a scene show the same moment.
 */
export class FrameScheduler {
  readonly #clients = new Set<FrameClient>();
  /** The clients that have been stepped in the running frame, so that none is stepped twice. */
  readonly #stepped = new Set<FrameClient>();
  /** The `requestAnimationFrame` id of the frame that is pending or running, or 0. */
  #handle = 0;
  #isRunning = false;

  constructor(readonly view: Window) {}

  /** A client that is added during a frame takes part in that frame. */
  add(client: FrameClient): void {
    this.#clients.add(client);
    this.#handle ||= this.view.requestAnimationFrame(this.#run);
  }

  delete(client: FrameClient): void {
    this.#clients.delete(client);
    if (this.#clients.size || this.#isRunning) return;
    this.view.cancelAnimationFrame(this.#handle);
    this.#handle = 0;
  }

  readonly #run = (time: number): void => {
    this.#isRunning = true;
    // One viewport's event listeners may move another, which is then stepped and drawn in a further
    // round.
    for (let round = this.#stepAll(time); round.length; round = this.#stepAll(time)) {
      for (const client of round) this.#attempt(() => client.draw());
    }
    for (const client of this.#clients) {
      if (!client.finish(time, this.#stepped.has(client))) this.#clients.delete(client);
    }
    this.#stepped.clear();
    this.#isRunning = false;
    this.#handle = this.#clients.size && this.view.requestAnimationFrame(this.#run);
  };

  /** Steps the clients that are due, then any that became due meanwhile, and returns them all. */
  #stepAll(time: number): FrameClient[] {
    const stepped: FrameClient[] = [];
    for (const client of this.#clients) {
      if (this.#stepped.has(client) || !client.isDue()) continue;
      this.#stepped.add(client);
      stepped.push(client);
      this.#attempt(() => client.step(time));
    }
    return stepped.length ? [...stepped, ...this.#stepAll(time)] : stepped;
  }

  /** Reports an error without rethrowing it, so that one viewport can't stop the others. */
  #attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.view.reportError(error);
    }
  }
}
