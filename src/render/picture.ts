import { vec3 } from 'gl-matrix';
import { CheckedCollider } from '../camera/collision/checked-collider.js';
import { CONTROLLER } from '../camera/keys.js';
import type { View } from '../camera/view.js';
import type { Vec2, Vec3 } from '../math/types.js';
import type { Collider } from '../options/collision.js';
import type { Shot } from './frame.js';
import type { Layer } from './layer.js';
import type { Occluder } from './markers/occlusion.js';
import { type DrawnPixel, nearestDrawn } from './nearest-drawn.js';
import type { Pickable } from './picking.js';
import type { Scene } from './scene.js';
import { bringsSurface, type Surface, SURFACE } from './surface.js';
import type { DepthSource, Guess, Mistakes, PendingCheck } from './surface.js';
import type { WebGLSurface } from './webgl/webgl-surface.js';

export interface PictureHost {
  shot(): Shot;
  /** Whether the viewport is in a page, and has had a size. */
  canDraw(): boolean;
  /** Holds the surfaces of other viewports' layers. */
  borrowed: HTMLElement;
  /** Tells the viewport whether any layer has its own surface, not counting overlays. */
  noteSurfaces(hasAny: boolean): void;
  hasFallback(): boolean;
  resolveColor(color: string): string;
  options(): { pickCollider: Collider | null; pickRadius: number };
  reportFault(message: string, error?: unknown): void;
}

const pictures = new WeakMap<Scene, Picture>();

/**
 * Everything that a viewport draws: the WebGL surface, and above it the surfaces of the layers that
 * have their own.
 */
export class Picture implements Pickable, Occluder {
  /** Null until the page has imported WebGL. */
  webgl: WebGLSurface | null = null;

  #brought = new Map<Layer, { scene: Scene; surface: Surface }>();
  #hasOwnSurface = false;
  #hasWebGLLayer = false;
  /** What waits for the end of the draw that is running. Null between draws. */
  #afterDraw: (() => void)[] | null = null;
  /** Each scene's list of layers when the surfaces were created, to detect a change. */
  #madeFor: Layer[][] = [];
  readonly #checkedCollider = new CheckedCollider('pickCollider', (...fault) =>
    this.host.reportFault(...fault),
  );

  constructor(
    readonly scene: Scene,

    readonly host: PictureHost,
  ) {
    pictures.set(scene, this);
  }

  get view(): View {
    return this.host.shot().camera[CONTROLLER].context.view;
  }

  get scale(): number {
    return this.host.shot().scale;
  }

  get isPrecise(): boolean {
    return !!this.webgl?.isPrecise;
  }

  /**
   * The WebGL surface, if it is in use. Where there is no other kind of layer, a WebGL layer that has
   * yet to get its `draw` is enough for that, and so is a fallback.
   */
  get activeWebGL(): WebGLSurface | null {
    const isExpected = !this.#hasOwnSurface && (this.#hasWebGLLayer || this.host.hasFallback());
    return isExpected || this.webgl?.isNeeded ? this.webgl : null;
  }

  /** Whether any layer other than an overlay brings its own surface. */
  get hasOwnSurface(): boolean {
    return this.#hasOwnSurface;
  }

  /** All surfaces, from the bottom up. */
  get surfaces(): Surface[] {
    const brought = Array.from(this.#brought.values(), ({ surface }) => surface);
    const webgl = this.activeWebGL;
    return webgl ? [webgl, ...brought] : brought;
  }

  /** Whether the last draw produced a picture, which fails without a size or a working context. */
  get shows(): boolean {
    return this.host.canDraw() && (this.#hasOwnSurface || this.activeWebGL?.drawnSize !== null);
  }

  /** Updates the surfaces if the layers of this scene or of a source have changed. */
  sync(): void {
    const { lineage } = this.scene;
    const madeFor = this.#madeFor;
    if (
      lineage.length === madeFor.length &&
      lineage.every(({ layers }, at) => layers === madeFor[at])
    )
      return;
    this.#madeFor = lineage.map(({ layers }) => layers);
    this.webgl?.layersChanged();
    this.#makeSurfaces();
  }

  draw(): void {
    if (!this.host.canDraw()) return;
    const shot = this.host.shot();
    if (!this.#hasOwnSurface && !this.activeWebGL) this.webgl?.resizeIdle(shot.buffer);
    this.drawSurfaces(this.surfaces, shot);
  }

  willMove(): void {
    for (const { surface } of this.#brought.values()) surface.willMove?.();
  }

  showCut(): void {
    for (const { surface } of this.#brought.values()) surface.showCut?.(this.host.shot());
  }

  drawSurfaces(surfaces: Surface[], shot: Shot): void {
    const waiting: (() => void)[] = (this.#afterDraw = []);
    try {
      for (const surface of surfaces) surface.draw(shot);
    } finally {
      this.#afterDraw = null;
    }
    for (const action of waiting) action();
  }

  get isDrawing(): boolean {
    return this.#afterDraw !== null;
  }

  /** Queues an action for the end of the draw that is running. */
  afterDraw(action: () => void): void {
    this.#afterDraw?.push(action);
  }

  checkNow(guesses: Guess[]): Mistakes | null {
    return this.#depths?.checkNow(guesses, this.host.shot()) ?? null;
  }

  checkLater(guesses: Guess[]): PendingCheck | null {
    return this.#depths?.checkLater(guesses, this.host.shot()) ?? null;
  }

  drawnNear(place: Vec2): DrawnPixel | null {
    const radius = this.host.options().pickRadius / (this.view.screen.height * this.scale);
    const block = this.#depths?.depthsAround(place, radius, this.host.shot());
    return block ? nearestDrawn(block) : null;
  }

  solidAt(x: number, y: number, within: number): Vec3 | null {
    const collider = this.#collider;
    if (!collider) return null;
    const { view } = this;
    const { origin, direction } = view.rayAt(x, y);
    const start = view.depthOf(origin);
    const distanceTo = (depth: number): number => (depth - start) / -vec3.dot(direction, view.back);
    const reach = distanceTo(Math.min(within, view.far));
    if (!(reach > 0)) return null;
    const distance = this.#checkedCollider.cast(collider, origin, direction, reach);
    // Ignore a solid that contains the eye or lies before the near plane: it is not visible.
    if (!distance || distance < distanceTo(view.near) || distance === Infinity) return null;
    vec3.scaleAndAdd(origin, origin, direction, distance);
    return origin;
  }

  sleep(): void {
    this.webgl?.sleep();
  }

  release(): void {
    this.webgl?.release();
    for (const { surface } of this.#brought.values()) surface.release?.();
    this.#brought.clear();
    this.#madeFor = [];
  }

  get #depths(): DepthSource | null {
    return this.host.canDraw() ? this.activeWebGL : null;
  }

  /** The viewport's own `pickCollider`, or if that is unset, that of its `layers-from` source. */
  get #collider(): Collider | null {
    const { source } = this.scene;
    return this.host.options().pickCollider ?? (source && pictures.get(source)!.#collider);
  }

  #makeSurfaces(): void {
    const before = this.#brought;
    const { borrowed } = this.host;
    this.#brought = new Map();
    for (const scene of this.scene.lineage) {
      const borrower = scene === this.scene ? null : borrowed;
      for (const layer of scene.layers.filter(bringsSurface)) {
        const kept = before.get(layer)?.scene === scene ? before.get(layer)!.surface : null;
        const surface = kept ?? layer[SURFACE]({ scene, borrower });
        if (kept) before.delete(layer);
        if (surface) this.#brought.set(layer, { scene, surface });
        // Append even a kept canvas again, because the layers may have changed their order.
        if (borrower && surface?.canvas) borrower.append(surface.canvas);
      }
    }
    for (const { surface } of before.values()) surface.release?.();
    this.#hasOwnSurface = [...this.#brought.values()].some(({ surface }) => !surface.isOverlay);
    const isWebGL = (layer: Layer): boolean => 'draw' in layer && !bringsSurface(layer);
    this.#hasWebGLLayer = this.scene.lineage.some(({ layers }) => layers.some(isWebGL));
    this.host.noteSurfaces(this.#hasOwnSurface);
  }
}
