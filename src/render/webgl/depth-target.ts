import type { GL } from './gl.js';

/** A framebuffer with 32-bit float depth: without one, reversed-Z gains no precision. */
export class DepthTarget {
  readonly framebuffer: WebGLFramebuffer;
  readonly depthFormat: number;
  readonly depthAttachment: number;
  width = 0;
  height = 0;
  readonly #color: WebGLRenderbuffer;
  readonly #depth: WebGLRenderbuffer;

  constructor(
    readonly gl: GL,
    readonly samples: number,
    readonly stencil: boolean,
  ) {
    this.framebuffer = gl.createFramebuffer();
    this.#color = gl.createRenderbuffer();
    this.#depth = gl.createRenderbuffer();
    this.depthFormat = stencil ? gl.DEPTH32F_STENCIL8 : gl.DEPTH_COMPONENT32F;
    this.depthAttachment = stencil ? gl.DEPTH_STENCIL_ATTACHMENT : gl.DEPTH_ATTACHMENT;
  }

  resize(width: number, height: number): void {
    if (width === this.width && height === this.height) return;
    this.width = width;
    this.height = height;
    const { gl } = this;
    const { FRAMEBUFFER, RENDERBUFFER } = gl;
    const most = (format: number): number =>
      gl.getInternalformatParameter(RENDERBUFFER, format, gl.SAMPLES)?.[0] ?? 0;
    const attach = (buffer: WebGLRenderbuffer, at: number, format: number, count: number): void => {
      gl.bindRenderbuffer(RENDERBUFFER, buffer);
      gl.renderbufferStorageMultisample(RENDERBUFFER, count, format, width, height);
      gl.framebufferRenderbuffer(FRAMEBUFFER, at, RENDERBUFFER, buffer);
    };
    const layersBuffer = gl.getParameter(gl.RENDERBUFFER_BINDING);
    gl.bindFramebuffer(FRAMEBUFFER, this.framebuffer);
    // A driver may refuse multisampling at this size, so fall back to no multisampling.
    for (const count of [Math.min(this.samples, most(gl.RGBA8), most(this.depthFormat)), 0]) {
      attach(this.#color, gl.COLOR_ATTACHMENT0, gl.RGBA8, count);
      attach(this.#depth, this.depthAttachment, this.depthFormat, count);
      if (gl.checkFramebufferStatus(FRAMEBUFFER) === gl.FRAMEBUFFER_COMPLETE) break;
    }
    gl.bindRenderbuffer(RENDERBUFFER, layersBuffer);
  }

  /** Resolves a rectangle of colour or depth to the same place in another framebuffer. */
  copyTo(
    to: WebGLFramebuffer | null,
    bits: number,
    x = 0,
    y = 0,
    width = this.width,
    height = this.height,
  ): void {
    const { gl } = this;
    const right = x + width;
    const top = y + height;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.framebuffer);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, to);
    gl.blitFramebuffer(x, y, right, top, x, y, right, top, bits, gl.NEAREST);
  }

  dispose(): void {
    const { gl } = this;
    gl.deleteFramebuffer(this.framebuffer);
    gl.deleteRenderbuffer(this.#color);
    gl.deleteRenderbuffer(this.#depth);
  }
}
