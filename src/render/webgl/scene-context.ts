import { type Lease, leaseContext } from './contexts.js';

/** How long to wait for a lost context before replacing it. An evicted one is never restored. */
const RESTORE_WAIT_MS = 1500;

export interface GLOptions {
  depth: 'reversed' | 'standard';
  stencil: boolean;
  samples: number;
}

export interface ContextUser {
  /** Called when the context is lost, and with it every resource created in it. */
  contextLost(): void;
  /** Called when the context has been restored, or has been given up as `isEvicted`. */
  requestFrame(): void;
}

function attributesFor({ depth, stencil, samples }: GLOptions): WebGLContextAttributes {
  // Reversed depth draws to its own framebuffer, and can only blit to a canvas without
  // multisampling.
  const standard = depth === 'standard';
  return { antialias: standard && samples > 0, depth: standard, stencil: standard && stencil };
}

/** One context for all viewports that draw the same layers. It is released when the last leaves. */
export class SceneContext {
  /** Null where there is no WebGL2. */
  readonly lease: Lease | null;
  isEvicted = false;
  /** How many draws and clean-ups are running. The context must not be replaced during one. */
  inUse = 0;

  readonly #attributes: WebGLContextAttributes;
  readonly #users = new Set<ContextUser>();
  #restoreTimer = 0;

  constructor(canvas: HTMLCanvasElement, options: GLOptions, mustShare: boolean) {
    this.#attributes = attributesFor(options);
    this.lease = leaseContext(canvas, this.#attributes, mustShare);
    this.#listen('addEventListener');
  }

  suits(options: GLOptions, mustShare: boolean): boolean {
    const has = this.#attributes;
    const { antialias, depth, stencil } = attributesFor(options);
    const isAlike = antialias === has.antialias && depth === has.depth && stencil === has.stencil;
    return isAlike && !this.isEvicted && !(mustShare && this.lease?.shared === false);
  }

  join(user: ContextUser): void {
    this.#users.add(user);
  }

  leave(user: ContextUser): void {
    this.#users.delete(user);
    if (this.#users.size) return;
    clearTimeout(this.#restoreTimer);
    this.#listen('removeEventListener');
    this.lease?.release();
  }

  handleEvent(event: Event): void {
    clearTimeout(this.#restoreTimer);
    if (event.type !== 'webglcontextlost') return this.#requestFrames();
    // Without this the browser never restores the context.
    event.preventDefault();
    for (const user of this.#users) user.contextLost();
    this.lease?.forgetState();
    this.#restoreTimer = setTimeout(() => {
      this.isEvicted = true;
      this.#requestFrames();
    }, RESTORE_WAIT_MS);
  }

  #requestFrames(): void {
    for (const user of this.#users) user.requestFrame();
  }

  #listen(method: 'addEventListener' | 'removeEventListener'): void {
    const source: EventTarget | undefined = this.lease?.gl.canvas;
    source?.[method]('webglcontextlost', this);
    source?.[method]('webglcontextrestored', this);
  }
}
