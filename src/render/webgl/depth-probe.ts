import type { Rect, Vec2 } from '../../math/types.js';
import type { GL } from './gl.js';
import { BATCH, ENCODE_BLOCK, MARK_WRONG_GUESSES } from './depth-shaders.js';
import type { DepthTarget } from './depth-target.js';
import { Program } from './program.js';
import { defaultPacking, rareStateOf } from './rare-state.js';

/**
 * A guess as the shader takes it: a buffer pixel, a depth, and 1 if it is thought to be covered.
 */
export type PixelGuess = [x: number, y: number, depth: number, isCovered: number];

const UNMARKED = new Float32Array(4);

/** Resets the GL state that would spoil a depth read, and returns a function that restores it. */
function borrowState(gl: GL, packTo: WebGLBuffer | null): () => void {
  const unit = gl.getParameter(gl.ACTIVE_TEXTURE);
  gl.activeTexture(gl.TEXTURE0);
  const program = gl.getParameter(gl.CURRENT_PROGRAM);
  const texture = gl.getParameter(gl.TEXTURE_BINDING_2D);
  const sampler = gl.getParameter(gl.SAMPLER_BINDING);
  const renderbuffer = gl.getParameter(gl.RENDERBUFFER_BINDING);
  const packBuffer = gl.getParameter(gl.PIXEL_PACK_BUFFER_BINDING);
  const { hasPacking, deletedPrograms } = rareStateOf(gl);
  const defaults = hasPacking ? [...defaultPacking(gl)] : [];
  const packing = defaults.map(([name]) => ({ name, value: gl.getParameter(name) }));

  gl.bindSampler(0, null);
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, packTo);
  for (const [name, value] of defaults) gl.pixelStorei(name, value);

  return () => {
    const isGone = deletedPrograms.has(program) && !gl.isProgram(program);
    gl.useProgram(isGone ? null : program);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.bindSampler(0, sampler);
    gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, packBuffer);
    for (const { name, value } of packing) gl.pixelStorei(name, value);
    gl.activeTexture(unit);
  };
}

function rectAround(pixels: PixelGuess[]): Rect {
  let [left, bottom, right, top] = [Infinity, Infinity, 0, 0];
  for (const [x, y] of pixels) {
    left = Math.min(left, x);
    bottom = Math.min(bottom, y);
    right = Math.max(right, x + 1);
    top = Math.max(top, y + 1);
  }
  return [left, bottom, right - left, top - bottom];
}

/**
 * Reads depths from a `DepthTarget`, in buffer pixels from the bottom left. It expects the GL state
 * that `resetState` sets.
 */
export class DepthProbe {
  #encoder: Program | null = null;
  #checker: Program | null = null;
  readonly #texture: WebGLTexture;
  readonly #copy: WebGLFramebuffer;
  readonly #bytes: WebGLRenderbuffer;
  readonly #result: WebGLFramebuffer;
  readonly #vertexArray: WebGLVertexArrayObject;
  #allocated = false;
  /** The size of `#bytes`. */
  #room: Vec2 = [0, 0];

  /** A probe only works at the target's current size, so create a new one after a resize. */
  constructor(readonly target: DepthTarget) {
    const { gl } = target;
    this.#texture = gl.createTexture();
    this.#copy = gl.createFramebuffer();
    this.#bytes = gl.createRenderbuffer();
    this.#result = gl.createFramebuffer();
    this.#vertexArray = gl.createVertexArray();
  }

  /**
   * Checks the guesses, and writes a non-zero pixel to `into` for each wrong one. Writing to an
   * array waits for the GPU; writing to a buffer doesn't.
   */
  check(guesses: PixelGuess[], into: Uint8Array | WebGLBuffer): void {
    const { gl } = this.target;
    const { RGBA, UNSIGNED_BYTE } = gl;
    const bytes = into instanceof Uint8Array ? into : null;
    const checker = (this.#checker ??= new Program(gl, MARK_WRONG_GUESSES));
    // One blit for all guesses: some drivers resolve the whole buffer for each blit, however small.
    const giveBack = this.#begin(checker, rectAround(guesses), [BATCH, 1], bytes ? null : into);
    for (let first = 0; first < guesses.length; first += BATCH) {
      const batch = guesses.slice(first, first + BATCH);
      gl.uniform4fv(checker.uniform('guesses'), batch.flat());
      gl.clearBufferfv(gl.COLOR, 0, UNMARKED);
      this.#paint(batch.length, 1);
      if (bytes) gl.readPixels(0, 0, batch.length, 1, RGBA, UNSIGNED_BYTE, bytes, first * 4);
      else gl.readPixels(0, 0, batch.length, 1, RGBA, UNSIGNED_BYTE, first * 4);
    }
    giveBack();
  }

  /** Returns the depths of a rect, row by row, with one blit and one read-back. */
  readBlock(rect: Rect): Float32Array {
    const { gl } = this.target;
    const [x, y, width, height] = rect;
    const encoder = (this.#encoder ??= new Program(gl, ENCODE_BLOCK));
    const giveBack = this.#begin(encoder, rect, [width, height], null);
    const bytes = new Uint8Array(width * height * 4);
    gl.uniform2i(encoder.uniform('corner'), x, y);
    this.#paint(width, height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    giveBack();
    return new Float32Array(bytes.buffer);
  }

  dispose(): void {
    const { gl } = this.target;
    this.#encoder?.dispose();
    this.#checker?.dispose();
    gl.deleteTexture(this.#texture);
    gl.deleteFramebuffer(this.#copy);
    gl.deleteRenderbuffer(this.#bytes);
    gl.deleteFramebuffer(this.#result);
    gl.deleteVertexArray(this.#vertexArray);
  }

  /**
   * Copies a rect's depths to the texture, and binds a result buffer of at least `width` by
   * `height`. Returns a function that restores the GL state.
   */
  #begin(
    program: Program,
    rect: Rect,
    [width, height]: Vec2,
    packTo: WebGLBuffer | null,
  ): () => void {
    const { gl } = this.target;
    const giveBack = borrowState(gl, packTo);
    program.use();
    gl.bindTexture(gl.TEXTURE_2D, this.#texture);
    gl.bindVertexArray(this.#vertexArray);
    if (!this.#allocated) this.#allocate();
    if (width > this.#room[0] || height > this.#room[1]) this.#makeRoom(width, height);
    this.target.copyTo(this.#copy, gl.DEPTH_BUFFER_BIT, ...rect);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#result);
    return giveBack;
  }

  #paint(width: number, height: number): void {
    const { gl } = this.target;
    gl.viewport(0, 0, width, height);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  #allocate(): void {
    const { gl, width, height, depthFormat, depthAttachment } = this.target;
    const { FRAMEBUFFER, TEXTURE_2D } = gl;
    this.#allocated = true;
    // Full size, because a multisampled blit can't move a pixel.
    gl.texStorage2D(TEXTURE_2D, 1, depthFormat, width, height);
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    gl.bindFramebuffer(FRAMEBUFFER, this.#copy);
    gl.framebufferTexture2D(FRAMEBUFFER, depthAttachment, TEXTURE_2D, this.#texture, 0);
  }

  #makeRoom(width: number, height: number): void {
    const { gl } = this.target;
    const { FRAMEBUFFER, RENDERBUFFER } = gl;
    this.#room = [Math.max(width, this.#room[0]), Math.max(height, this.#room[1])];
    gl.bindRenderbuffer(RENDERBUFFER, this.#bytes);
    gl.renderbufferStorage(RENDERBUFFER, gl.RGBA8, ...this.#room);
    gl.bindFramebuffer(FRAMEBUFFER, this.#result);
    gl.framebufferRenderbuffer(FRAMEBUFFER, gl.COLOR_ATTACHMENT0, RENDERBUFFER, this.#bytes);
  }
}
