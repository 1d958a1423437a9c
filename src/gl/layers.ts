import type { AnyCamera } from '../cameras/any-camera.js';
import type { Host } from '../cameras/host.js';
import type { Numbers } from '../math/types.js';
import { inTurn, type Lease } from './contexts.js';
import { type DrawState, resetState } from './draw-state.js';
import { type Clock, type Frame, FrameWriter } from './frame.js';

/** What the viewport calls on a slotted element. */
export interface Layer {
  /** Runs before the first draw, and on each new context. May return a clean-up function. */
  setup?: ((gl: WebGL2RenderingContext) => unknown) | null;
  /** Game logic, before the camera moves. */
  tick?: ((clock: Readonly<Clock>) => void) | null;
  draw?: ((frame: Frame) => void) | null;
  parallax?: Numbers | null;
  parallaxOrigin?: Numbers | null;
  hidden?: boolean | string;
}

/** A `setup` that has run on the present context. */
interface Prepared {
  setup: Layer['setup'];
  lease: Lease;
  cleanUp?: unknown;
  failed?: boolean;
}

/** The viewport that holds each layer's setup, so that a moved layer cleans up before it sets up. */
const runners = new WeakMap<Layer, LayerRunner>();

/** Calls the layers' callbacks, and keeps one that throws from harming the others. */
export class LayerRunner {
  #layers: Layer[] = [];
  readonly #prepared = new Map<Layer, Prepared>();
  readonly #hinted = new WeakSet<Layer>();
  readonly #writer = new FrameWriter();

  constructor(
    readonly report: (culprit: string, error: unknown, source: object) => void,
    readonly hint: Host['hint'],
  ) {}

  /** Takes the elements that may be layers, and cleans up after those that have gone. */
  setLayers(layers: Layer[]): void {
    this.#layers = layers;
    const staying = new Set(layers);
    for (const [layer, { setup }] of this.#prepared) {
      if (!staying.has(layer) || layer.setup !== setup) this.#cleanUp(layer);
    }
  }

  cleanUpAll(): void {
    for (const layer of this.#prepared.keys()) this.#cleanUp(layer);
  }

  /** Says whether any layer ticks, and so needs the next frame too. */
  tick(clock: Clock): boolean {
    let ticks = false;
    for (const layer of this.#layers) {
      const { tick } = layer;
      if (layer.hidden || typeof tick !== 'function') continue;
      ticks = true;
      try {
        tick.call(layer, clock);
      } catch (error) {
        this.report('tick', error, layer);
      }
    }
    return ticks;
  }

  draw(state: DrawState, camera: AnyCamera, clock: Clock): void {
    const { gl } = state;
    let untouched = true;
    for (const layer of this.#layers) {
      if (layer.hidden || typeof layer.draw !== 'function') continue;
      let prepared = this.#prepared.get(layer);
      if (!prepared || prepared.setup !== layer.setup) {
        if (!untouched) resetState(state);
        prepared = this.#setUp(layer, state);
        untouched = false;
      }
      if (prepared.failed) continue;
      if (!untouched) resetState(state);
      untouched = false;
      try {
        layer.draw(this.#writer.write(state, camera, clock, layer.parallax, layer.parallaxOrigin));
      } catch (error) {
        this.report('draw', error, layer);
      }
      if (state.framebuffer && !this.#hinted.has(layer)) this.#checkBinding(layer, gl);
    }
  }

  #setUp(layer: Layer, { gl, lease }: DrawState): Prepared {
    const previous = runners.get(layer);
    if (previous) previous.#cleanUp(layer);
    const prepared: Prepared = { setup: layer.setup, lease };
    runners.set(layer, this);
    this.#prepared.set(layer, prepared);
    try {
      prepared.cleanUp = layer.setup?.(gl);
    } catch (error) {
      prepared.failed = true;
      this.report('setup', error, layer);
    }
    return prepared;
  }

  #cleanUp(layer: Layer): void {
    const { cleanUp, lease } = this.#prepared.get(layer) ?? {};
    this.#prepared.delete(layer);
    runners.delete(layer);
    try {
      if (lease && typeof cleanUp === 'function') inTurn(lease, () => cleanUp());
    } catch (error) {
      this.report('clean-up', error, layer);
    }
  }

  #checkBinding(layer: Layer, gl: WebGL2RenderingContext): void {
    if (gl.getParameter(gl.FRAMEBUFFER_BINDING) || gl.isContextLost()) return;
    this.#hinted.add(layer);
    this.hint(
      'A layer left the null framebuffer bound, where its drawing is lost. ' +
        'Bind frame.framebuffer instead, or set depth="standard".',
    );
  }
}
