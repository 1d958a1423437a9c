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

/** Who holds each layer's setup, so that a moved layer cleans up before it sets up. */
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

  /** Cleans up after all other layers, and after a `setup` that has been replaced. */
  keepOnly(layers: Layer[]): void {
    const staying = new Set(layers);
    for (const layer of this.#prepared.keys()) {
      if (!staying.has(layer) || !this.has(layer)) this.#cleanUp(layer);
    }
  }

  /** The layer draws meanwhile, and may even have gone by the time that its setup is done. */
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
