import type { PendingCheck } from '../surface.js';
import { inTurn, type Lease } from './contexts.js';
import type { GL } from './gl.js';

function whileBound(gl: GL, buffer: WebGLBuffer, action: () => void): void {
  const layers = gl.getParameter(gl.PIXEL_PACK_BUFFER_BINDING);
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
  action();
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, layers);
}

/**
 * Runs `draw` inside an occlusion query, and returns the query. If a layer has left a query of its
 * own running, it draws without one and returns null.
 */
function drawWithQuery(gl: GL, draw: () => void): WebGLQuery | null {
  const isTaken =
    gl.getQuery(gl.ANY_SAMPLES_PASSED, gl.CURRENT_QUERY) ||
    gl.getQuery(gl.ANY_SAMPLES_PASSED_CONSERVATIVE, gl.CURRENT_QUERY);
  const query = isTaken ? null : gl.createQuery();
  if (query) gl.beginQuery(gl.ANY_SAMPLES_PASSED, query);
  draw();
  if (query) gl.endQuery(gl.ANY_SAMPLES_PASSED);
  return query;
}

/**
 * An asynchronous read of which guesses were wrong. Reading even a finished buffer waits for all
 * that has been drawn since, so the buffer is only read if an occlusion query says that some guess
 * was wrong. One query per guess would need no buffer, but Firefox makes a round trip for each.
 */
export class ReadBack implements PendingCheck {
  readonly #lease: Lease;
  readonly #marks: Uint32Array;
  readonly #buffer: WebGLBuffer;
  readonly #anyWrong: WebGLQuery | null;
  readonly #fence: WebGLSync | null;
  readonly #isCurrent: () => boolean;

  /** `mark` fills the buffer. `isCurrent` is false once the context has been lost. */
  constructor(
    lease: Lease,
    count: number,
    mark: (into: WebGLBuffer) => void,
    isCurrent: () => boolean,
  ) {
    const { gl } = lease;
    this.#lease = lease;
    this.#isCurrent = isCurrent;
    const { byteLength } = (this.#marks = new Uint32Array(count));
    const buffer = (this.#buffer = gl.createBuffer());
    whileBound(gl, buffer, () => gl.bufferData(gl.PIXEL_PACK_BUFFER, byteLength, gl.STREAM_READ));
    this.#anyWrong = drawWithQuery(gl, () => mark(buffer));
    this.#fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    // A fence only signals once it has been flushed, and no later frame may come to do that.
    gl.flush();
  }

  isDone(): boolean {
    const { gl } = this.#lease;
    if (this.#isLost) return true;
    if (gl.getSyncParameter(this.#fence!, gl.SYNC_STATUS) !== gl.SIGNALED) return false;
    return !this.#anyWrong || gl.getQueryParameter(this.#anyWrong, gl.QUERY_RESULT_AVAILABLE);
  }

  take(): Uint32Array | null {
    if (this.#isLost) return null;
    const { gl } = this.#lease;
    if (!this.#anyWrong || gl.getQueryParameter(this.#anyWrong, gl.QUERY_RESULT)) {
      const fetch = (): void => gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, this.#marks);
      inTurn(this.#lease, () => whileBound(gl, this.#buffer, fetch));
    }
    this.dispose();
    return this.#marks;
  }

  dispose(): void {
    if (this.#isLost) return;
    const { gl } = this.#lease;
    gl.deleteSync(this.#fence);
    gl.deleteQuery(this.#anyWrong);
    gl.deleteBuffer(this.#buffer);
  }

  get #isLost(): boolean {
    return !this.#isCurrent() || this.#lease.gl.isContextLost();
  }
}
