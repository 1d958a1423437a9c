/** Bounds the memory of a camera that never gets a size. */
const MAX_CALLS = 100;

/** Records the calls that are made before a camera knows its size, to replay them once it does. */
export class EarlyCalls<Camera> {
  #calls: ((camera: Camera) => void)[] = [];

  get isEmpty(): boolean {
    return !this.#calls.length;
  }

  /**
   * Records a call. `rewind` restores the camera to its state before the call. It is stored only at
   * the head of the list, so that a replay starts from the right state.
   */
  add(call: (camera: Camera) => void, rewind: (camera: Camera) => void): void {
    if (this.isEmpty || this.#calls.length > MAX_CALLS) this.#calls = [rewind];
    this.#calls.push(call);
  }

  /** Returns the recorded calls, and empties the list. */
  take(): ((camera: Camera) => void)[] {
    return this.#calls.splice(0);
  }

  replace(calls: ((camera: Camera) => void)[]): void {
    this.#calls = calls;
  }
}
