import type { Layer } from '../layer.js';
import { isPromise, type SceneHost } from '../scene.js';
import { inTurn, type Lease } from './contexts.js';

/** A `setup` that has run on the present context. */
interface Prepared {
  setup: Layer['setup'];
  lease: Lease;
  cleanUp?: unknown;
  failed?: boolean;
}

/**
 * Which instance ran each layer's `setup`, so that a layer that moves to another viewport is
 * cleaned up before it is set up again.
 */
const holders = new WeakMap<Layer, LayerSetups>();

/** Runs each layer's `setup` once on a context, and its clean-up once. */
export class LayerSetups {
  readonly #prepared = new Map<Layer, Prepared>();

  constructor(
    readonly host: SceneHost,
    readonly redraw: () => void,
  ) {}

  /** Whether the layer's present `setup` has run. */
  has(layer: Layer): boolean {
    const prepared = this.#prepared.get(layer);
    return !!prepared && prepared.setup === layer.setup;
  }

  hasFailed(layer: Layer): boolean {
    return !!this.#prepared.get(layer)?.failed;
  }

  run(layer: Layer, lease: Lease): void {
    const previous = holders.get(layer);
    if (previous) previous.#cleanUp(layer);
    const prepared: Prepared = { setup: layer.setup, lease };
    holders.set(layer, this);
    this.#prepared.set(layer, prepared);
    try {
      const result = layer.setup?.(lease.gl);
      if (isPromise(result)) this.#await(result, layer, prepared);
      else prepared.cleanUp = result;
    } catch (error) {
      prepared.failed = true;
      this.host.report('setup', error, layer);
    }
  }

  /**
   * Runs the clean-up of each layer that is not in `layers`, or whose `setup` has been replaced.
   */
  keepOnly(layers: Layer[]): void {
    const staying = new Set(layers);
    for (const layer of this.#prepared.keys()) {
      if (!staying.has(layer) || !this.has(layer)) this.#cleanUp(layer);
    }
  }

  /**
   * Waits for an async `setup`. The layer draws meanwhile. If it has been removed by the time the
   * promise resolves, its clean-up runs at once.
   */
  #await(result: PromiseLike<unknown>, layer: Layer, prepared: Prepared): void {
    const done = (cleanUp: unknown): void => {
      prepared.cleanUp = cleanUp;
      if (this.#prepared.get(layer) === prepared) this.redraw();
      else this.#runCleanUp(layer, prepared);
    };
    result.then(done, (error) => this.host.report('setup', error, layer));
  }

  #cleanUp(layer: Layer): void {
    const prepared = this.#prepared.get(layer);
    this.#prepared.delete(layer);
    holders.delete(layer);
    if (prepared) this.#runCleanUp(layer, prepared);
  }

  #runCleanUp(layer: Layer, { cleanUp, lease }: Prepared): void {
    try {
      if (typeof cleanUp === 'function') inTurn(lease, () => cleanUp());
    } catch (error) {
      this.host.report('clean-up', error, layer);
    }
  }
}
