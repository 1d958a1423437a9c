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
  /** Whether there are layers that bring their own surface. */
  noteSurfaces(hasAny: boolean): void;
  options(): { pickCollider: Collider | null; pickRadius: number };
  reportFault(message: string, error?: unknown): void;
}

const pictures = new WeakMap<Scene, Picture>();

/** All that a viewport shows of its scenes: the WebGL surface, and above it those that layers bring. */
export class Picture implements Pickable, Occluder {
  /** Null until the page has imported WebGL. */
  webgl: WebGLSurface | null = null;

  #brought = new Map<Layer, { scene: Scene; surface: Surface }>();
  #hasOwnSurface = false;
  /** The list of layers that each scene had when the surfaces were made. */
  #madeFor: Layer[][] = [];
  readonly #caster = new CheckedCollider('pickCollider', (...fault) =>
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

  /** With no other kind of layer, a viewport is a WebGL canvas even while nothing draws in it. */
  get activeWebGL(): WebGLSurface | null {
    return !this.#hasOwnSurface || this.webgl?.isNeeded ? this.webgl : null;
  }

  /** From the bottom up. */
  get surfaces(): Surface[] {
    const brought = Array.from(this.#brought.values(), ({ surface }) => surface);
    const webgl = this.activeWebGL;
    return webgl ? [webgl, ...brought] : brought;
  }

  /** Whether the last draw left anything to see. */
  get shows(): boolean {
    return (
      this.host.canDraw() && (this.#hasOwnSurface || !this.webgl || this.webgl.drawnSize !== null)
    );
  }

  /** Follows a change of any scene's layers. */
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
    this.activeWebGL?.draw(shot);
    for (const { surface } of this.#brought.values()) surface.draw(shot);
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
    const wayTo = (depth: number): number => (depth - start) / -vec3.dot(direction, view.back);
    const reach = wayTo(Math.min(within, view.far));
    if (!(reach > 0)) return null;
    const distance = this.#caster.cast(collider, origin, direction, reach);
    // A solid around the eye, or one that the near plane cuts away, doesn't show.
    if (!distance || distance < wayTo(view.near) || distance === Infinity) return null;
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

  /** A viewport that shows another's scene has that one's solids too, unless it names its own. */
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
        // The layers may have changed their order.
        if (borrower && surface?.canvas) borrower.append(surface.canvas);
      }
    }
    for (const { surface } of before.values()) surface.release?.();
    this.#hasOwnSurface = [...this.#brought.values()].some(({ surface }) => !surface.isOverlay);
    this.host.noteSurfaces(this.#hasOwnSurface);
  }
}
