import type { Clock } from './frame.js';
import type { Layer } from './layer.js';

/** What a scene needs from its viewport. */
export interface SceneHost {
  requestFrame(): void;
  /** Its own layers, or those that it borrows, are others than before. */
  layersChanged(): void;
  /** What the camera has found out about the scene may no longer hold. */
  sceneChanged(): void;
  /** False under `frameloop="never"`. */
  runsItself(): boolean;
  /** A callback of a layer threw. */
  report(culprit: string, error: unknown, layer: object): void;
  hint(message: string): void;
}

/** The time of the browser's frame, which all viewports share, or null in any other frame. */
export type FrameStamp = number | null;

export const isPromise = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as Partial<PromiseLike<unknown>> | null | undefined)?.then === 'function';

/** A viewport's own layers with their clock, and the viewports that draw them too. */
export class Scene {
  layers: Layer[] = [];
  readonly clock: Clock = { time: 0, dt: 0 };
  /** The scenes that this viewport draws, from the first source to its own. */
  lineage: Scene[] = [this];

  readonly #viewers = new Set<Scene>();
  /** The frame of the last tick, and the viewports that have had that tick. */
  #stamp: FrameStamp | undefined;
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

  /** Asks for a frame in every viewport that shares any of its layers. */
  redrawAll(): void {
    this.lineage[0].#tell((host) => host.requestFrame());
  }

  /** The page has changed something in it. */
  noteChange(): void {
    this.lineage[0].#tell((host) => host.sceneChanged());
    this.redrawAll();
  }

  /** Runs the ticks for a frame of this viewport, and says whether the next frame is needed too. */
  advance(dt: number, stamp: FrameStamp): boolean {
    let ticks = false;
    for (const scene of this.lineage) if (scene.#tickFor(this, dt, stamp)) ticks = true;
    return ticks;
  }

  /** Runs a callback of a layer's, and reports it if it throws or its promise is rejected. */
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

  /** Tells its own viewport, and every one that draws its layers. */
  #tell(news: (host: SceneHost) => void): void {
    news(this.host);
    for (const viewer of this.#viewers) viewer.#tell(news);
  }

  /** Whichever viewport comes first in a frame runs the ticks, so that all show the same moment. */
  #tickFor(viewer: Scene, dt: number, stamp: FrameStamp): boolean {
    // A page that runs this scene's frames also decides when it ticks.
    if (!this.host.runsItself() && viewer.host.runsItself()) return false;
    const isDue = stamp !== this.#stamp || this.#served.has(viewer);
    if (isDue) {
      this.#stamp = stamp;
      this.#served.clear();
      this.#tick(dt);
    }
    this.#served.add(viewer);
    return this.#ticks;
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
