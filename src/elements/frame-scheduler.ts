/** A viewport's loop, as the scheduler sees it. */
export interface FrameClient {
  /** Whether it has work to do. */
  isDue(): boolean;
  step(time: number): void;
  draw(): void;
  /** Ends the frame, and returns whether it wants the next one. */
  finish(time: number, hasStepped: boolean): boolean;
}

/** They go by document, because a window lives on after a navigation has dropped its requests. */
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
  /** Those that have been stepped in the running frame. None is stepped twice. */
  readonly #stepped = new Set<FrameClient>();
  /** The request for the frame that is pending or running, or 0. */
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
    // The listeners of one viewport may move another, which then gets a round of its own.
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

  /** Steps the clients that are due, and then those that their ticks have woken. */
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

  /** A fault in one viewport must not stop the others. */
  #attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.view.reportError(error);
    }
  }
}
