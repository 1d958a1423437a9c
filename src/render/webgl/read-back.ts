import type { PendingDepths } from '../surface.js';
import { inTurn, type Lease } from './contexts.js';
import type { GL } from './gl.js';

function whileBound(gl: GL, buffer: WebGLBuffer, action: () => void): void {
  const layers = gl.getParameter(gl.PIXEL_PACK_BUFFER_BINDING);
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
  action();
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, layers);
}

/** Depths on their way to a buffer, with the fence that tells when they can be had without a wait. */
export class ReadBack implements PendingDepths {
  readonly #lease: Lease;
  readonly #buffer: WebGLBuffer;
  readonly #fence: WebGLSync | null;
  readonly #count: number;
  readonly #isCurrent: () => boolean;

  /** `read` fills the buffer. `isCurrent` is false once the context has been lost. */
  constructor(
    lease: Lease,
    count: number,
    read: (into: WebGLBuffer) => void,
    isCurrent: () => boolean,
  ) {
    const { gl } = lease;
    this.#lease = lease;
    this.#count = count;
    this.#isCurrent = isCurrent;
    this.#buffer = gl.createBuffer();
    const bytes = count * Float32Array.BYTES_PER_ELEMENT;
    whileBound(gl, this.#buffer, () => gl.bufferData(gl.PIXEL_PACK_BUFFER, bytes, gl.STREAM_READ));
    read(this.#buffer);
    this.#fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    // A fence that is never sent never signals, and this may be the last frame.
    gl.flush();
  }

  isDone(): boolean {
    const { gl } = this.#lease;
    return this.#isLost || gl.getSyncParameter(this.#fence!, gl.SYNC_STATUS) === gl.SIGNALED;
  }

  take(): Float32Array | null {
    if (this.#isLost) return null;
    const { gl } = this.#lease;
    const depths = new Float32Array(this.#count);
    inTurn(this.#lease, () =>
      whileBound(gl, this.#buffer, () => gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, depths)),
    );
    this.dispose();
    return depths;
  }

  dispose(): void {
    if (this.#isLost) return;
    const { gl } = this.#lease;
    gl.deleteSync(this.#fence);
    gl.deleteBuffer(this.#buffer);
  }

  get #isLost(): boolean {
    return !this.#isCurrent() || this.#lease.gl.isContextLost();
  }
}
