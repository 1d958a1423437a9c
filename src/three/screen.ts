import type { Camera } from 'three';
import type { ClipControl } from '../render/webgl/clip-control.js';
import type { Frame } from '../index.js';
import { ShaderDepth } from './shader-depth.js';

type GL = WebGL2RenderingContext;

function opposite(gl: GL, comparison: number): number {
  if (comparison === gl.LESS) return gl.GREATER;
  if (comparison === gl.LEQUAL) return gl.GEQUAL;
  if (comparison === gl.GREATER) return gl.LESS;
  return comparison === gl.GEQUAL ? gl.LEQUAL : comparison;
}

/**
 * Makes the frame's framebuffer look to three.js like an ordinary canvas with ordinary depth.
 *
 * three's own reversed depth needs `EXT_clip_control`, and would affect shadow maps and addons.
 * Here depth is reversed only for draws to the screen, so all else runs as in a plain renderer.
 */
export class Screen {
  /** The frame being drawn; null between frames. */
  frame: Frame | null = null;
  /** Whether three is drawing to the screen, not to a render target. */
  isBound = true;

  readonly #gl: GL;
  readonly #clipControl: ClipControl | null;
  readonly #shaderDepth: ShaderDepth;
  /** The values that three has set, before any reversing or mirroring. */
  readonly #asked: { comparison: number; clear: number; offset: number[]; front: number };
  #mirrored = false;

  /** Replaces methods of `borrowed`, the wrapper around `gl` that three is given. */
  constructor(gl: GL, borrowed: GL) {
    this.#gl = gl;
    this.#clipControl = gl.getExtension('EXT_clip_control');
    this.#shaderDepth = new ShaderDepth(gl, borrowed);
    this.#asked = { comparison: gl.LESS, clear: 1, offset: [0, 0], front: gl.CCW };
    const asked = this.#asked;
    borrowed.bindFramebuffer = (target, framebuffer) => {
      gl.bindFramebuffer(target, framebuffer ?? this.frame?.framebuffer ?? null);
      if (target === gl.READ_FRAMEBUFFER) return;
      this.isBound = !framebuffer;
      this.#applyClipRange();
      this.#applyDepth();
    };
    borrowed.drawBuffers = (buffers) => {
      // For the screen three selects `gl.BACK`, which is invalid on the frame's framebuffer.
      if (!this.isBound || !this.frame?.framebuffer) gl.drawBuffers(buffers);
    };
    borrowed.depthFunc = (comparison) => {
      asked.comparison = comparison;
      this.#applyDepth();
    };
    borrowed.clearDepth = (depth) => {
      asked.clear = depth;
      this.#applyDepth();
    };
    borrowed.polygonOffset = (factor, units) => {
      asked.offset = [factor, units];
      this.#applyDepth();
    };
    borrowed.frontFace = (winding) => {
      asked.front = winding;
      this.#applyWinding();
    };
  }

  /** Swaps the front face while a mirroring projection reverses the winding of every triangle. */
  setMirrored(mirrored: boolean): void {
    if (mirrored === this.#mirrored) return;
    this.#mirrored = mirrored;
    this.#applyWinding();
  }

  /** Makes the next draw's shaders output depth in the convention of the bound framebuffer. */
  setCamera(camera: Camera): void {
    this.#shaderDepth.set(camera.projectionMatrix, this.isBound ? this.frame?.depth : undefined);
  }

  get #reversed(): boolean {
    return this.isBound && !!this.frame?.depth.reversed;
  }

  #applyClipRange(): void {
    const clip = this.#clipControl;
    const zeroToOne = this.isBound && this.frame?.depth.zeroToOne;
    clip?.clipControlEXT(
      clip.LOWER_LEFT_EXT,
      zeroToOne ? clip.ZERO_TO_ONE_EXT : clip.NEGATIVE_ONE_TO_ONE_EXT,
    );
  }

  #applyWinding(): void {
    const gl = this.#gl;
    gl.frontFace((this.#asked.front === gl.CCW) === this.#mirrored ? gl.CW : gl.CCW);
  }

  #applyDepth(): void {
    const gl = this.#gl;
    const { comparison, clear, offset } = this.#asked;
    const reversed = this.#reversed;
    const sign = reversed ? -1 : 1;
    gl.depthFunc(reversed ? opposite(gl, comparison) : comparison);
    gl.clearDepth(reversed ? 1 - clear : clear);
    gl.polygonOffset(sign * offset[0], sign * offset[1]);
  }
}
