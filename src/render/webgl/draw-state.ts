import type { ClipControl } from './clip-control.js';
import type { Lease } from './contexts.js';
import type { GL } from './gl.js';

/** Where and how this frame is drawn. */
export interface DrawState {
  gl: GL;
  lease: Lease;
  framebuffer: WebGLFramebuffer | null;
  width: number;
  height: number;
  clipControl: ClipControl | null;
  reversed: boolean;
  depthTest: boolean;
}

const TRANSPARENT = new Float32Array(4);

/**
 * Binds a framebuffer and selects its colour buffer for drawing and reading, since a layer may have
 * turned that off.
 */
export function bindWithColor(gl: GL, framebuffer: WebGLFramebuffer | null): void {
  const color = framebuffer ? gl.COLOR_ATTACHMENT0 : gl.BACK;
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.drawBuffers([color]);
  gl.readBuffer(color);
}

/**
 * Sets the GL state that every `setup` and `draw` starts from. Other state stays as the layers left
 * it.
 */
export function resetState(state: DrawState): void {
  const { gl, clipControl: clip, reversed } = state;
  bindWithColor(gl, state.framebuffer);
  gl.viewport(0, 0, state.width, state.height);
  gl.bindVertexArray(null);
  gl.colorMask(true, true, true, true);
  gl.depthMask(true);
  gl.depthRange(0, 1);
  gl.stencilMask(0xff);
  gl.disable(gl.BLEND);
  gl.disable(gl.CULL_FACE);
  gl.disable(gl.SCISSOR_TEST);
  gl.disable(gl.STENCIL_TEST);
  gl.disable(gl.POLYGON_OFFSET_FILL);
  gl.disable(gl.SAMPLE_ALPHA_TO_COVERAGE);
  gl.disable(gl.SAMPLE_COVERAGE);
  gl.disable(gl.RASTERIZER_DISCARD);
  if (state.depthTest) gl.enable(gl.DEPTH_TEST);
  else gl.disable(gl.DEPTH_TEST);
  gl.depthFunc(reversed ? gl.GEQUAL : gl.LEQUAL);
  gl.clearDepth(reversed ? 0 : 1);
  clip?.clipControlEXT(
    clip.LOWER_LEFT_EXT,
    reversed ? clip.ZERO_TO_ONE_EXT : clip.NEGATIVE_ONE_TO_ONE_EXT,
  );
}

/** Clears colour to transparent and depth to far, without changing the layers' `clearColor`. */
export function clear({ gl, reversed }: DrawState): void {
  gl.clearBufferfv(gl.COLOR, 0, TRANSPARENT);
  gl.clearBufferfi(gl.DEPTH_STENCIL, 0, reversed ? 0 : 1, 0);
}
