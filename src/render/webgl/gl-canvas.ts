import type { Rect, Vec2 } from '../../math/types.js';
import type { DepthBlock, Guess, Mistakes, PendingCheck } from '../surface.js';
import type { ClipControl } from './clip-control.js';
import { inTurn, type Lease } from './contexts.js';
import { DepthProbe, type PixelGuess } from './depth-probe.js';
import { DepthTarget } from './depth-target.js';
import { bindWithColor, clear, type DrawState, resetState } from './draw-state.js';
import { withoutFeedback } from './feedback.js';
import { ReadBack } from './read-back.js';
import type { GLOptions } from './scene-context.js';

/** Converts fractions of the picture's width and height to a buffer pixel from the bottom left. */
function pixelAt([x, y]: Vec2, { width, height }: DrawState): Vec2 {
  return [Math.floor(x * width), height - 1 - Math.floor(y * height)];
}

function inPixels(guesses: Guess[], state: DrawState): PixelGuess[] {
  return guesses.map(({ place, depth, isCovered }) => {
    const [x, y] = pixelAt(place, state);
    return [x, y, depth, +isCovered];
  });
}

/** A viewport's canvas on screen, and the framebuffer that its WebGL layers draw to. */
export class GLCanvas {
  /** How the last frame was drawn; null while there is no working context. */
  state: DrawState | null = null;

  #maxSize = 0;
  #target: DepthTarget | null = null;
  #probe: DepthProbe | null = null;

  constructor(
    public canvas: HTMLCanvasElement,
    readonly requestFrame: () => void,
  ) {
    canvas.addEventListener('contextrestored', requestFrame);
  }

  /** Binds and clears the framebuffer. `end` must follow. */
  begin(lease: Lease, options: GLOptions, size: Readonly<Vec2>, depthTest: boolean): DrawState {
    const { gl } = lease;
    lease.beginTurn();
    const state = (this.state ??= this.#freshState(lease, options.depth === 'reversed'));
    const { canvas } = this;
    const width = Math.min(size[0], this.#maxSize);
    const height = Math.min(size[1], this.#maxSize);
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    // A shared canvas only grows: resizing it for each viewport would cost more than the copy.
    if (gl.canvas.width < width) gl.canvas.width = width;
    if (gl.canvas.height < height) gl.canvas.height = height;
    state.width = Math.min(width, gl.drawingBufferWidth);
    state.height = Math.min(height, gl.drawingBufferHeight);
    state.depthTest = depthTest;
    if (state.reversed) state.framebuffer = this.#fitTarget(state, options).framebuffer;
    resetState(state);
    clear(state);
    return state;
  }

  /** Puts what was drawn on screen. */
  end(state: DrawState): void {
    if (state !== this.state) return;
    const { gl, lease, width, height } = state;
    const { canvas } = this;
    // These two are the only features that a layer may have left enabled that affect a blit.
    gl.disable(gl.SCISSOR_TEST);
    gl.disable(gl.RASTERIZER_DISCARD);
    bindWithColor(gl, null);
    if (this.#target) {
      bindWithColor(gl, this.#target.framebuffer);
      this.#target.copyTo(null, gl.COLOR_BUFFER_BIT);
    }
    lease.endTurn();
    const copy = lease.shared && canvas.getContext('2d');
    if (!copy) return;
    const top = gl.canvas.height - height;
    copy.globalCompositeOperation = 'copy';
    copy.drawImage(gl.canvas, 0, top, width, height, 0, 0, canvas.width, canvas.height);
  }

  get hasDepth(): boolean {
    return !!this.#target;
  }

  checkNow(guesses: Guess[]): Mistakes | null {
    return this.#withProbe((probe, state) => {
      const marks = new Uint32Array(guesses.length);
      probe.check(inPixels(guesses, state), new Uint8Array(marks.buffer));
      return marks;
    });
  }

  checkLater(guesses: Guess[]): PendingCheck | null {
    return this.#withProbe((probe, state) => {
      const mark = (into: WebGLBuffer): void => probe.check(inPixels(guesses, state), into);
      return new ReadBack(state.lease, guesses.length, mark, () => state === this.state);
    });
  }

  /** Returns the depths around `place`, within a radius of `share` times the picture's height. */
  depthsAround(place: Vec2, share: number): DepthBlock | null {
    return this.#withProbe((probe, state) => {
      const size: Vec2 = [state.width, state.height];
      const centre = pixelAt(place, state);
      // The epsilon keeps float error from taking a whole radius just below its integer.
      const radius = share * state.height + 1e-6;
      const reach = Math.floor(radius);
      const [left, bottom] = centre.map((at) => Math.max(at - reach, 0));
      const [right, top] = centre.map((at, axis) => Math.min(at + reach + 1, size[axis]));
      const rect: Rect = [left, bottom, right - left, top - bottom];
      return { depths: probe.readBlock(rect), rect, centre, radius, size };
    });
  }

  /** Frees the framebuffer, which is most of a viewport's memory, until the next frame. */
  sleep(): void {
    this.#dropProbe();
    this.#target?.dispose();
    this.#target = null;
  }

  /** Drops the draw state and the framebuffer, when the context is lost or about to be released. */
  forget(): void {
    this.state = null;
    this.sleep();
  }

  /** Replaces the canvas with a clone, because a canvas can never get a second context. */
  replaceCanvas(): void {
    const { canvas } = this;
    canvas.removeEventListener('contextrestored', this.requestFrame);
    canvas.replaceWith((this.canvas = canvas.cloneNode() as HTMLCanvasElement));
    this.canvas.addEventListener('contextrestored', this.requestFrame);
  }

  #freshState(lease: Lease, reversed: boolean): DrawState {
    const { gl } = lease;
    const clipControl = gl.getExtension('EXT_clip_control') as ClipControl | null;
    this.#maxSize = Math.min(
      gl.getParameter(gl.MAX_RENDERBUFFER_SIZE),
      gl.getParameter(gl.MAX_TEXTURE_SIZE),
    );
    return {
      gl,
      lease,
      framebuffer: null,
      width: 0,
      height: 0,
      clipControl,
      reversed,
      depthTest: true,
    };
  }

  #fitTarget({ gl, width, height }: DrawState, { samples, stencil }: GLOptions): DepthTarget {
    if (this.#target?.samples !== samples || this.#target.stencil !== stencil) this.sleep();
    const target = (this.#target ??= new DepthTarget(gl, samples, stencil));
    if (target.width !== width || target.height !== height) this.#dropProbe();
    target.resize(width, height);
    return target;
  }

  #withProbe<Read>(read: (probe: DepthProbe, state: DrawState) => Read): Read | null {
    const { state } = this;
    const target = this.#target;
    if (!state || !target || state.gl.isContextLost()) return null;
    return inTurn(state.lease, () => {
      resetState(state);
      const result = withoutFeedback(state.gl, () =>
        read((this.#probe ??= new DepthProbe(target)), state),
      );
      resetState(state);
      return result;
    });
  }

  #dropProbe(): void {
    this.#probe?.dispose();
    this.#probe = null;
  }
}
