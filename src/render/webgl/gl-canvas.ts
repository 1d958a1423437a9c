import type { Vec2 } from '../../math/types.js';
import type { ClipControl } from './clip-control.js';
import { inTurn, type Lease, leaseContext } from './contexts.js';
import type { GL } from './gl.js';
import { DepthProbe } from './depth-probe.js';
import { DepthTarget } from './depth-target.js';
import { bindWithColor, clear, type DrawState, resetState } from './draw-state.js';
import { withoutFeedback } from './feedback.js';

/** A context that was evicted never comes back by itself, so after this long it is replaced. */
const RESTORE_WAIT_MS = 1500;

export interface GLOptions {
  depth: 'reversed' | 'standard';
  stencil: boolean;
  samples: number;
}

export interface GLCanvasOwner {
  /** The context is going or has gone, and with it everything made in it. */
  contextGone(): void;
  /** The picture needs drawing again. */
  requestFrame(): void;
  canvasReplaced(): void;
  /** Whether WebGL2 could be had. */
  supportKnown(supported: boolean): void;
}

/** The canvas on screen, the context behind it, and the framebuffer that layers draw to. */
export class GLCanvas {
  /** How the last frame was drawn; null while there is no working context. */
  state: DrawState | null = null;

  #lease: Lease | null = null;
  /** The attributes asked for last, so that a refusal isn't asked for again in every frame. */
  #asked = '';
  #wasEvicted = false;
  /** Clean-ups are running, and one that asks for the context means the old one. */
  #releasing = false;
  #maxSize = 0;
  #target: DepthTarget | null = null;
  #probe: DepthProbe | null = null;
  #restoreTimer = 0;

  constructor(
    public canvas: HTMLCanvasElement,
    readonly owner: GLCanvasOwner,
  ) {}

  /** The context for these options, leased on first use. */
  context({ depth, stencil, samples }: GLOptions): GL | null {
    const standard = depth === 'standard';
    const asked = standard ? `${stencil} ${samples > 0}` : depth;
    if (asked !== this.#asked && !this.#releasing) {
      this.release();
      this.#asked = asked;
      // Blitting to the canvas needs it without multisampling.
      const antialias = standard && samples > 0;
      const attributes = { antialias, depth: standard, stencil: standard && stencil };
      this.#lease = leaseContext(this.canvas, attributes, this.#wasEvicted);
      this.#listen('addEventListener');
      this.owner.supportKnown(!!this.#lease);
    }
    this.#lease?.claim();
    return this.#lease?.gl ?? null;
  }

  /** Binds and clears the framebuffer; null if there is nothing to draw with. `end` must follow. */
  begin(options: GLOptions, size: Vec2, depthTest: boolean): DrawState | null {
    const gl = this.context(options);
    if (!gl || !this.#lease || gl.isContextLost()) return null;
    this.#lease.beginTurn();
    const state = (this.state ??= this.#freshState(this.#lease, options.depth === 'reversed'));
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
    // Of all that a layer may have left on, only these affect a blit.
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

  /** The depths at shares of the picture's width and height; 0 is the background. */
  depthsAt(places: Vec2[]): ArrayLike<number> {
    const { state } = this;
    const target = this.#target;
    if (!state || !target || state.gl.isContextLost()) return places.map(() => 0);
    const { width, height } = state;
    const pixels = places.map(([x, y]): Vec2 => [
      Math.floor(x * width),
      height - 1 - Math.floor(y * height),
    ]);
    return inTurn(state.lease, () => {
      resetState(state);
      const depths = withoutFeedback(state.gl, () =>
        (this.#probe ??= new DepthProbe(target)).read(pixels),
      );
      resetState(state);
      return depths;
    });
  }

  /** Frees the framebuffer, which is most of a viewport's memory, until the next frame. */
  sleep(): void {
    this.#dropProbe();
    this.#target?.dispose();
    this.#target = null;
  }

  /** Gives the context back. A canvas keeps its first context for life, so it goes too. */
  release(): void {
    const lease = this.#lease;
    this.#asked = '';
    if (!lease) return;
    this.#listen('removeEventListener');
    this.#releasing = true;
    this.#forget();
    this.#releasing = false;
    this.#lease = null;
    lease.release();
    const { canvas } = this;
    canvas.replaceWith((this.canvas = canvas.cloneNode() as HTMLCanvasElement));
    this.owner.canvasReplaced();
  }

  handleEvent(event: Event): void {
    clearTimeout(this.#restoreTimer);
    if (event.type !== 'webglcontextlost') return this.owner.requestFrame();
    // Without this the browser never restores it.
    event.preventDefault();
    this.#forget();
    this.#restoreTimer = setTimeout(() => {
      this.#wasEvicted = true;
      this.release();
      this.owner.requestFrame();
    }, RESTORE_WAIT_MS);
  }

  #listen(method: 'addEventListener' | 'removeEventListener'): void {
    const source: EventTarget | undefined = this.#lease?.gl.canvas;
    source?.[method]('webglcontextlost', this);
    source?.[method]('webglcontextrestored', this);
    if (source) this.canvas[method]('contextrestored', this);
  }

  #forget(): void {
    clearTimeout(this.#restoreTimer);
    this.state = null;
    this.owner.contextGone();
    this.sleep();
    this.#lease?.forgetState();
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

  #dropProbe(): void {
    this.#probe?.dispose();
    this.#probe = null;
  }
}
