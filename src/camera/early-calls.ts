/** Bounds the memory of a camera that never gets a size. */
const MAX_CALLS = 100;

/** Calls that were made at a nominal size, to be made again at the real one. */
export class EarlyCalls<Camera> {
  #calls: ((camera: Camera) => void)[] = [];

  get isEmpty(): boolean {
    return !this.#calls.length;
  }

  /** `rewind` takes the camera back to before this call, and is kept if this is the first. */
  add(call: (camera: Camera) => void, rewind: (camera: Camera) => void): void {
    if (this.isEmpty || this.#calls.length > MAX_CALLS) this.#calls = [rewind];
    this.#calls.push(call);
  }

  /** Gives the calls, and forgets them. */
  take(): ((camera: Camera) => void)[] {
    return this.#calls.splice(0);
  }

  replace(calls: ((camera: Camera) => void)[]): void {
    this.#calls = calls;
  }
}
