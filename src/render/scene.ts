import type { Clock } from './frame.js';
import type { Layer } from './layer.js';

/** What a scene needs from its viewport. */
export interface SceneHost {
  requestFrame(): void;
  /** Called when the scene's own layers, or those from `layers-from`, have changed. */
  layersChanged(): void;
  /** Called when the scene's content has changed, so that cached collision hits may be stale. */
  sceneChanged(): void;
  /** False under `frameloop="never"`. */
  runsItself(): boolean;
  /** Whether the viewport's own loop is running frames, or will as soon as there is work. */
  isLooping(): boolean;
  /** Reports that a layer's callback, named `culprit`, threw. */
  report(culprit: string, error: unknown, layer: object): void;
  reportFault(message: string): void;
  hint(message: string): void;
}

/**
 * The animation frame's timestamp, which all viewports share; null for a frame outside the loop.
 */
export type FrameStamp = number | null;

export const isPromise = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as Partial<PromiseLike<unknown>> | null | undefined)?.then === 'function';

/**
 * A viewport's own layers and their clock, with links to the viewports that share them through
 * `layers-from`.
 */
export class Scene {
  layers: Layer[] = [];
  readonly clock: Clock = { time: 0, dt: 0 };
  /** The scenes that this viewport draws: the chain of `layers-from` sources, then its own. */
  lineage: Scene[] = [this];

  readonly #viewers = new Set<Scene>();
  /** The frame in which the ticks last ran. */
  #stamp: FrameStamp | undefined;
  /** The viewports that have used the last run of the ticks. */
  readonly #served = new Set<Scene>();
  #ticks = false;

  constructor(readonly host: SceneHost) {}

  get source(): Scene | null {
    return this.lineage.at(-2) ?? null;
  }

  get isShared(): boolean {
    return this.#viewers.size > 0;
  }

  setLayers(layers: Layer[]): void {
    this.layers = layers;
    this.#tell((host) => host.layersChanged());
  }

  borrowFrom(source: Scene | null): void {
    const before = this.source;
    if (source === before) return;
    if (before) before.#viewers.delete(this);
    for (const scene of this.lineage) scene.#served.delete(this);
    if (source) source.#viewers.add(this);
    this.#descendFrom(source);
    this.#tell((host) => host.layersChanged());
    this.redrawAll();
  }

  /** Requests a frame in every viewport that shares any of this scene's layers. */
  redrawAll(): void {
    this.lineage[0].#tell((host) => host.requestFrame());
  }

  /** Tells every viewport that shares layers with this one that the page has changed the scene. */
  noteChange(): void {
    this.lineage[0].#tell((host) => host.sceneChanged());
    this.redrawAll();
  }

  /**
   * Runs the layers' `tick` callbacks for a frame of this viewport. Returns whether there are any,
   * in which case the next frame is needed too.
   */
  advance(dt: number, stamp: FrameStamp): boolean {
    let ticks = false;
    for (const scene of this.lineage) if (scene.#tickFor(this, dt, stamp)) ticks = true;
    return ticks;
  }

  /** Runs a layer's callback, and reports the error if it throws or its promise is rejected. */
  guard(culprit: string, layer: object, call: () => unknown): void {
    try {
      const result = call();
      if (isPromise(result)) result.then(null, (error) => this.host.report(culprit, error, layer));
    } catch (error) {
      this.host.report(culprit, error, layer);
    }
  }

  #descendFrom(source: Scene | null): void {
    this.lineage = [...(source?.lineage ?? []), this];
    for (const viewer of this.#viewers) viewer.#descendFrom(this);
  }

  /** Calls `action` with the host of this scene, and of every scene that draws its layers. */
  #tell(action: (host: SceneHost) => void): void {
    action(this.host);
    for (const viewer of this.#viewers) viewer.#tell(action);
  }

  /**
   * Runs this scene's ticks once per frame, for whichever viewport comes first, so that all show
   * the same moment. Returns whether any layer has a `tick`.
   */
  #tickFor(viewer: Scene, dt: number, stamp: FrameStamp): boolean {
    // If the page runs this scene's frames itself, another viewport's loop must not tick it.
    if (!this.host.runsItself() && viewer.host.runsItself()) return false;
    // Nor must a frame that the page runs for another viewport add to the ticks of a loop.
    if (
      stamp === null &&
      viewer !== this &&
      this.host.runsItself() &&
      this.#isLoopedBesides(viewer)
    )
      return false;
    const isDue = stamp !== this.#stamp || this.#served.has(viewer);
    if (isDue) {
      this.#stamp = stamp;
      this.#served.clear();
      this.#tick(dt);
    }
    this.#served.add(viewer);
    return this.#ticks;
  }

  #isLoopedBesides(viewer: Scene): boolean {
    if (this !== viewer && this.host.isLooping()) return true;
    return [...this.#viewers].some((scene) => scene.#isLoopedBesides(viewer));
  }

  #tick(dt: number): void {
    const { clock } = this;
    clock.dt = dt;
    clock.time += dt;
    this.#ticks = false;
    for (const layer of this.layers) {
      const { tick } = layer;
      if (layer.hidden || typeof tick !== 'function') continue;
      this.#ticks = true;
      this.guard('tick', layer, () => tick.call(layer, clock));
    }
    if (this.#ticks) this.#tell((host) => host.requestFrame());
  }
}
