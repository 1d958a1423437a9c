import type { Vec2 } from '../../math/types.js';
import type { GL } from './gl.js';
import type { DepthTarget } from './depth-target.js';
import { Program } from './program.js';

/** Depths read back at a time. WebGL 2 promises a fragment shader room for 224 vectors. */
const BATCH = 200;
/** Beyond this many pixels, one copy of the whole buffer is quicker than a copy of each. */
const FEW = 32;

/** One triangle that covers the viewport, which is a row with a pixel for each depth. */
const VERTEX = `#version 300 es
const vec2 CORNERS[3] = vec2[](vec2(-1, -1), vec2(3, -1), vec2(-1, 3));

void main() {
  gl_Position = vec4(CORNERS[gl_VertexID], 0, 1);
}`;

/** WebGL can't read depth back, so this writes the float's four bytes as a colour. */
const FRAGMENT = `#version 300 es
precision highp float;
precision highp int;

uniform highp sampler2D depths;
uniform ivec2 pixels[${BATCH}];
out vec4 color;

void main() {
  ivec2 pixel = pixels[int(gl_FragCoord.x)];
  uint bits = floatBitsToUint(texelFetch(depths, pixel, 0).r);
  uvec4 bytes = (uvec4(bits) >> uvec4(0, 8, 16, 24)) & 255u;
  color = vec4(bytes) / 255.0;
}`;

/** Clears what would spoil a read, and returns the way to give the layers their state back. */
function borrowState(gl: GL): () => void {
  const unit = gl.getParameter(gl.ACTIVE_TEXTURE);
  gl.activeTexture(gl.TEXTURE0);
  const program = gl.getParameter(gl.CURRENT_PROGRAM);
  const texture = gl.getParameter(gl.TEXTURE_BINDING_2D);
  const sampler = gl.getParameter(gl.SAMPLER_BINDING);
  const renderbuffer = gl.getParameter(gl.RENDERBUFFER_BINDING);
  const packBuffer = gl.getParameter(gl.PIXEL_PACK_BUFFER_BINDING);
  const packing = [gl.PACK_ROW_LENGTH, gl.PACK_SKIP_ROWS, gl.PACK_SKIP_PIXELS].map((name) => ({
    name,
    value: gl.getParameter(name),
  }));

  gl.bindSampler(0, null);
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
  for (const { name } of packing) gl.pixelStorei(name, 0);

  return () => {
    gl.useProgram(gl.isProgram(program) ? program : null);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.bindSampler(0, sampler);
    gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, packBuffer);
    for (const { name, value } of packing) gl.pixelStorei(name, value);
    gl.activeTexture(unit);
  };
}

/** Reads single depths from a target. */
export class DepthProbe {
  readonly #program: Program;
  readonly #texture: WebGLTexture;
  readonly #copy: WebGLFramebuffer;
  readonly #bytes: WebGLRenderbuffer;
  readonly #result: WebGLFramebuffer;
  readonly #vertexArray: WebGLVertexArrayObject;
  #allocated = false;

  /** Serves the target at its present size only. */
  constructor(readonly target: DepthTarget) {
    const { gl } = target;
    this.#program = new Program(gl, [VERTEX, FRAGMENT]);
    this.#texture = gl.createTexture();
    this.#copy = gl.createFramebuffer();
    this.#bytes = gl.createRenderbuffer();
    this.#result = gl.createFramebuffer();
    this.#vertexArray = gl.createVertexArray();
  }

  /** The depths at buffer pixels, counted from the bottom left. Expects the layers' GL state. */
  read(pixels: Vec2[]): Float32Array {
    const { target } = this;
    const { gl } = target;
    const giveBack = borrowState(gl);
    this.#program.use();
    gl.bindTexture(gl.TEXTURE_2D, this.#texture);
    gl.bindVertexArray(this.#vertexArray);
    if (!this.#allocated) this.#allocate();

    if (pixels.length > FEW) target.copyTo(this.#copy, gl.DEPTH_BUFFER_BIT);
    else for (const [x, y] of pixels) target.copyTo(this.#copy, gl.DEPTH_BUFFER_BIT, x, y, 1);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#result);
    const bytes = new Uint8Array(pixels.length * 4);
    for (let first = 0; first < pixels.length; first += BATCH) {
      const batch = pixels.slice(first, first + BATCH);
      gl.viewport(0, 0, batch.length, 1);
      gl.uniform2iv(this.#program.uniform('pixels'), batch.flat());
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      gl.readPixels(0, 0, batch.length, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes, first * 4);
    }

    giveBack();
    return new Float32Array(bytes.buffer);
  }

  dispose(): void {
    const { gl } = this.target;
    this.#program.dispose();
    gl.deleteTexture(this.#texture);
    gl.deleteFramebuffer(this.#copy);
    gl.deleteRenderbuffer(this.#bytes);
    gl.deleteFramebuffer(this.#result);
    gl.deleteVertexArray(this.#vertexArray);
  }

  #allocate(): void {
    const { gl, width, height, depthFormat, depthAttachment } = this.target;
    const { FRAMEBUFFER, RENDERBUFFER, TEXTURE_2D } = gl;
    this.#allocated = true;
    // Full size, because a multisampled blit can't move a pixel.
    gl.texStorage2D(TEXTURE_2D, 1, depthFormat, width, height);
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    gl.bindFramebuffer(FRAMEBUFFER, this.#copy);
    gl.framebufferTexture2D(FRAMEBUFFER, depthAttachment, TEXTURE_2D, this.#texture, 0);
    gl.bindRenderbuffer(RENDERBUFFER, this.#bytes);
    gl.renderbufferStorage(RENDERBUFFER, gl.RGBA8, BATCH, 1);
    gl.bindFramebuffer(FRAMEBUFFER, this.#result);
    gl.framebufferRenderbuffer(FRAMEBUFFER, gl.COLOR_ATTACHMENT0, RENDERBUFFER, this.#bytes);
  }
}
