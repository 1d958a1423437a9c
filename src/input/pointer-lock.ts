import type { Controls } from './controls.js';
import type { InputHost } from './host.js';
import { isLocked } from './targets.js';

const DEGREES_A_COUNT = 0.1;
/** Browsers now and then report one wild movement. A real flick builds up over several. */
const SPIKE_COUNTS = 150;
const SPIKE_RATIO = 10;

/** Handles mouse look under pointer lock. */
export class PointerLock {
  #lastCounts = 0;

  constructor(
    readonly host: InputHost,
    readonly controls: Controls,
  ) {}

  get #isWanted(): boolean {
    const { pointerLock, noControls } = this.host.options();
    return pointerLock && !noControls && !!this.host.bindings().locksPointer;
  }

  async request(): Promise<void> {
    if (!this.#isWanted || isLocked(this.host)) return;
    // Ask for unaccelerated movement first. If the lock is refused, dragging still works.
    for (const options of [{ unadjustedMovement: true }, {}]) {
      try {
        await this.host.canvas().requestPointerLock(options);
        return this.update();
      } catch (error) {
        if ((error as Error).name !== 'NotSupportedError') return;
      }
    }
  }

  /** Releases the pointer lock if the options no longer call for it. */
  update(): void {
    if (!this.#isWanted && isLocked(this.host)) this.host.element.ownerDocument.exitPointerLock();
  }

  look({ movementX, movementY }: MouseEvent): void {
    const counts = Math.hypot(movementX, movementY);
    const isSpike = counts > Math.max(SPIKE_COUNTS, SPIKE_RATIO * this.#lastCounts);
    this.#lastCounts = counts;
    if (isSpike || !counts) return;
    const { mouseDpiScale, mouseSensitivity } = this.host.options();
    const gain = DEGREES_A_COUNT * mouseDpiScale * mouseSensitivity;
    this.controls.rotate(-movementX * gain, movementY * gain);
  }
}
