import type { Vec2 } from '../../math/types.js';
import { createMat4, sameNumbers } from '../../math/vectors.js';
import { OPERATOR } from '../../camera/keys.js';
import { FrameWriter, type Shot } from '../frame.js';
import type { Layer } from '../layer.js';
import type { Layout } from '../layout.js';
import type { DepthSource, Surface, SurfaceHost } from '../surface.js';
import type { GL } from './gl.js';
import { type DrawState, resetState } from './draw-state.js';
import { GLCanvas, type GLOptions } from './gl-canvas.js';
import { LayerSetups } from './layer-setups.js';

export interface WebGLHost extends SurfaceHost {
  readonly layout: Layout;
  options(): GLOptions;
  canvasReplaced(): void;
  /** Whether WebGL2 could be had. */
  supportKnown(supported: boolean): void;
}

/** Draws the WebGL layers, and keeps one that throws from harming the others. */
export class WebGLSurface implements Surface, DepthSource {
  readonly depth: DepthSource = this;

  readonly #canvas: GLCanvas;
  readonly #setups: LayerSetups;
  readonly #writer = new FrameWriter();
  readonly #hinted = new WeakSet<Layer>();
  #layers: Layer[] = [];
  #isDrawing = false;
  /** Tells whether the depth buffer still matches the camera. */
  readonly #drawnView = createMat4();

  constructor(
    canvas: HTMLCanvasElement,
    readonly host: WebGLHost,
  ) {
    this.#setups = new LayerSetups(host);
    this.#canvas = new GLCanvas(canvas, { ...host, contextGone: () => this.#setups.keepOnly([]) });
  }

  get isPrecise(): boolean {
    return !!this.#canvas.state?.clipControl;
  }

  /** New options never replace the context under the layers that are drawing with it. */
  context(): GL | null {
    return (this.#isDrawing && this.#canvas.state?.gl) || this.#canvas.context(this.host.options());
  }

  setLayers(layers: Layer[]): void {
    this.#layers = layers;
    this.#setups.keepOnly(layers);
  }

  draw(shot: Shot): boolean {
    // A layer that asks for a picture in its own draw gets what there is so far.
    if (this.#isDrawing) return true;
    const { view } = shot.camera[OPERATOR].context;
    const state = this.#canvas.begin(this.host.options(), this.host.layout.buffer, view.usesDepth);
    if (!state) return false;
    this.#isDrawing = true;
    this.#drawnView.set(view.viewProjectionMatrix);
    try {
      this.#drawLayers(shot, state);
      this.#canvas.end(state);
    } finally {
      this.#isDrawing = false;
    }
    return true;
  }

  depthsAt(places: Vec2[], shot: Shot): ArrayLike<number> {
    const canvas = this.#canvas;
    const isFresh =
      canvas.hasDepth && sameNumbers(this.#drawnView, shot.camera.viewProjectionMatrix);
    const isReadable = this.host.options().depth === 'reversed' && (isFresh || this.draw(shot));
    return isReadable ? canvas.depthsAt(places) : places.map(() => 0);
  }

  sleep(): void {
    this.#canvas.sleep();
  }

  release(): void {
    this.#canvas.release();
  }

  #drawLayers(shot: Shot, state: DrawState): void {
    let isUntouched = true;
    for (const layer of this.#layers) {
      if (layer.hidden || typeof layer.draw !== 'function') continue;
      if (!this.#setups.has(layer)) {
        if (!isUntouched) resetState(state);
        this.#setups.run(layer, state.lease);
        isUntouched = false;
      }
      if (this.#setups.hasFailed(layer)) continue;
      if (!isUntouched) resetState(state);
      isUntouched = false;
      this.#drawLayer(layer, shot, state);
    }
  }

  #drawLayer(layer: Layer, shot: Shot, state: DrawState): void {
    const { gl, framebuffer, width, height, reversed } = state;
    const depth = { reversed, zeroToOne: reversed && !!state.clipControl };
    try {
      const frame = this.#writer.write(shot, { width, height, depth }, layer);
      layer.draw!(Object.assign(frame, { gl, framebuffer }));
    } catch (error) {
      this.host.report('draw', error, layer);
    }
    if (framebuffer && !this.#hinted.has(layer)) this.#checkBinding(layer, gl);
  }

  #checkBinding(layer: Layer, gl: GL): void {
    if (gl.getParameter(gl.FRAMEBUFFER_BINDING) || gl.isContextLost()) return;
    this.#hinted.add(layer);
    this.host.hint(
      'A layer left the null framebuffer bound, where its drawing is lost. ' +
        'Bind frame.framebuffer instead, or set depth="standard".',
    );
  }
}
