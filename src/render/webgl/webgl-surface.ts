import { CONTROLLER } from '../../camera/keys.js';
import type { Vec2 } from '../../math/types.js';
import { createMat4, sameNumbers } from '../../math/vectors.js';
import { FrameWriter, type Shot } from '../frame.js';
import type { Layer } from '../layer.js';
import type { Scene } from '../scene.js';
import { drawsInWebGL, type Surface } from '../surface.js';
import type { DepthBlock, DepthSource, Guess, Mistakes, PendingCheck } from '../surface.js';
import { type DrawState, resetState } from './draw-state.js';
import { GLCanvas } from './gl-canvas.js';
import type { GL } from './gl.js';
import { LayerSetups } from './layer-setups.js';
import { type ContextUser, type GLOptions, SceneContext } from './scene-context.js';

export interface WebGLHost {
  options(): GLOptions;
  canvasReplaced(): void;
  /** Called after each attempt to get a context, with whether WebGL2 is available. */
  supportKnown(supported: boolean): void;
}

const surfaces = new WeakMap<Scene, WebGLSurface>();

/** Draws the WebGL layers of a viewport and of its sources, in the context that they share. */
export class WebGLSurface implements Surface, DepthSource, ContextUser {
  readonly #canvas: GLCanvas;
  /** The setups of this scene's own layers, whichever viewport draws them. */
  readonly #setups: LayerSetups;
  readonly #writer = new FrameWriter();
  readonly #hinted = new WeakSet<Layer>();
  #context: SceneContext | null = null;
  #wasEvicted = false;
  #isDrawing = false;
  /** The view-projection matrix of the last draw, to tell whether the depth buffer is current. */
  readonly #drawnView = createMat4();

  constructor(
    canvas: HTMLCanvasElement,
    readonly scene: Scene,
    readonly host: WebGLHost,
  ) {
    this.#setups = new LayerSetups(scene.host, () => scene.redrawAll());
    this.#canvas = new GLCanvas(canvas, () => this.requestFrame());
    surfaces.set(scene, this);
  }

  get canvas(): HTMLCanvasElement {
    return this.#canvas.canvas;
  }

  /** Whether there is a WebGL layer to draw, or a context whose canvas must be kept up to date. */
  get isNeeded(): boolean {
    return (
      !!this.#context?.lease || this.scene.lineage.some(({ layers }) => layers.some(drawsInWebGL))
    );
  }

  /** The size of the last draw; null while there is no working context. */
  get drawnSize(): Vec2 | null {
    const { state } = this.#canvas;
    return state && [state.width, state.height];
  }

  get isPrecise(): boolean {
    return !!this.#canvas.state?.clipControl;
  }

  /** The context for the present options, leased on first use. */
  context(): GL | null {
    const { lease } = this.#joinContext();
    lease?.claim();
    return lease?.gl ?? null;
  }

  /** Cleans up after the layers that have left its scene. */
  layersChanged(): void {
    this.#setups.keepOnly(this.scene.layers);
  }

  draw(shot: Shot): void {
    // Don't recurse: a layer that picks or calls `toBlob` in its `draw` gets what is drawn so far.
    if (this.#isDrawing) return;
    const context = this.#joinContext();
    const { lease } = context;
    if (!lease) return;
    if (lease.gl.isContextLost()) return this.#canvas.forget();
    const { view } = shot.camera[CONTROLLER].context;
    const state = this.#canvas.begin(lease, this.#options(), shot.buffer, view.usesDepth);
    this.#isDrawing = true;
    context.inUse++;
    this.#drawnView.set(view.viewProjectionMatrix);
    try {
      this.#drawLayers(shot, state);
      this.#canvas.end(state);
    } finally {
      this.#isDrawing = false;
      context.inUse--;
    }
  }

  checkNow(guesses: Guess[], shot: Shot): Mistakes | null {
    return this.#withFreshDepth(shot)?.checkNow(guesses) ?? null;
  }

  checkLater(guesses: Guess[], shot: Shot): PendingCheck | null {
    return this.#withFreshDepth(shot)?.checkLater(guesses) ?? null;
  }

  depthsAround(place: Vec2, radius: number, shot: Shot): DepthBlock | null {
    return this.#withFreshDepth(shot)?.depthsAround(place, radius) ?? null;
  }

  /** Keeps the canvas at the buffer's size while it has no context. */
  resizeIdle([width, height]: Readonly<Vec2>): void {
    const { canvas } = this;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
  }

  sleep(): void {
    this.#canvas.sleep();
  }

  release(): void {
    const context = this.#context;
    if (!context) return;
    // Keep the context in use, so that a clean-up that reads `gl` gets the old one, not a new one.
    context.inUse++;
    this.contextLost();
    context.inUse--;
    this.#wasEvicted ||= context.isEvicted;
    this.#context = null;
    context.leave(this);
    if (!context.lease) return;
    this.#canvas.replaceCanvas();
    this.host.canvasReplaced();
  }

  contextLost(): void {
    this.#setups.keepOnly([]);
    this.#canvas.forget();
  }

  requestFrame(): void {
    this.scene.host.requestFrame();
  }

  /**
   * Returns the canvas, after a redraw if its depth buffer doesn't match the camera. Returns null
   * under `depth="standard"`, whose depths can't be read.
   */
  #withFreshDepth(shot: Shot): GLCanvas | null {
    const canvas = this.#canvas;
    if (this.#options().depth === 'standard') return null;
    const isFresh =
      canvas.hasDepth && sameNumbers(this.#drawnView, shot.camera.viewProjectionMatrix);
    if (!isFresh) this.draw(shot);
    return canvas;
  }

  /** The GL options. Under `layers-from`, `depth` and `stencil` come from the first source. */
  #options(): GLOptions {
    const own = this.host.options();
    if (!this.scene.source) return own;
    const { depth, stencil } = surfaces.get(this.scene.lineage[0])!.host.options();
    return { depth, stencil, samples: own.samples };
  }

  #joinContext(): SceneContext {
    const { scene } = this;
    const present = this.#context;
    if (present?.inUse) return present;
    const borrowed = scene.source && surfaces.get(scene.source)!.#joinContext();
    const suits = borrowed ? borrowed === present : present?.suits(this.#options(), scene.isShared);
    if (present && suits) return present;

    this.release();
    // A context on one viewport's canvas can't draw other viewports, so a shared scene needs a
    // shared context.
    const mustShare = scene.isShared || this.#wasEvicted;
    const context = borrowed ?? new SceneContext(this.canvas, this.#options(), mustShare);
    (this.#context = context).join(this);
    this.host.supportKnown(!!context.lease);
    if (scene.isShared) scene.redrawAll();
    return context;
  }

  #drawLayers(shot: Shot, state: DrawState): void {
    let isUntouched = true;
    const startClean = (): void => {
      if (!isUntouched) resetState(state);
      isUntouched = false;
    };
    for (const scene of this.scene.lineage) {
      const setups = surfaces.get(scene)!.#setups;
      for (const layer of scene.layers) {
        if (layer.hidden || !drawsInWebGL(layer)) continue;
        if (!setups.has(layer)) {
          startClean();
          setups.run(layer, state.lease);
        }
        if (setups.hasFailed(layer)) continue;
        startClean();
        this.#drawLayer(layer, scene, shot, state);
      }
    }
  }

  #drawLayer(layer: Layer, scene: Scene, shot: Shot, state: DrawState): void {
    const { gl, framebuffer, width, height, reversed } = state;
    const depth = { reversed, zeroToOne: reversed && !!state.clipControl };
    scene.guard('draw', layer, () => {
      const frame = this.#writer.write(shot, scene.clock, { width, height, depth }, layer);
      return layer.draw!(Object.assign(frame, { gl, framebuffer }));
    });
    if (framebuffer && !this.#hinted.has(layer)) this.#checkBinding(layer, gl);
  }

  #checkBinding(layer: Layer, gl: GL): void {
    if (gl.getParameter(gl.FRAMEBUFFER_BINDING) || gl.isContextLost()) return;
    this.#hinted.add(layer);
    this.scene.host.hint(
      'A layer left the null framebuffer bound, where its drawing is lost. ' +
        'Bind frame.framebuffer instead, or set depth="standard".',
    );
  }
}
