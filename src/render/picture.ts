import { OPERATOR } from '../camera/keys.js';
import type { View } from '../camera/view.js';
import type { Vec2 } from '../math/types.js';
import type { Shot } from './frame.js';
import type { Layer } from './layer.js';
import type { Occluder } from './markers/occlusion.js';
import type { Pickable } from './picking.js';
import type { Scene } from './scene.js';
import { bringsSurface, type Surface, SURFACE } from './surface.js';
import type { WebGLSurface } from './webgl/webgl-surface.js';

export interface PictureHost {
  shot(): Shot;
  /** Whether the viewport is in a page, and has had a size. */
  canDraw(): boolean;
  /** Holds the surfaces of other viewports' layers. */
  borrowed: HTMLElement;
  /** Whether there are layers that bring their own surface. */
  noteSurfaces(hasAny: boolean): void;
}

/** All that a viewport shows of its scenes: the WebGL surface, and above it those that layers bring. */
export class Picture implements Pickable, Occluder {
  #brought = new Map<Layer, { scene: Scene; surface: Surface }>();
  #hasOwnSurface = false;
  /** The list of layers that each scene had when the surfaces were made. */
  #madeFor: Layer[][] = [];

  constructor(
    readonly scene: Scene,
    readonly webgl: WebGLSurface,
    readonly host: PictureHost,
  ) {}

  get view(): View {
    return this.host.shot().camera[OPERATOR].context.view;
  }

  get scale(): number {
    return this.host.shot().scale;
  }

  get isPrecise(): boolean {
    return this.webgl.isPrecise;
  }

  /** With no other kind of layer, a viewport is a WebGL canvas even while nothing draws in it. */
  get usesWebGL(): boolean {
    return !this.#hasOwnSurface || this.webgl.isNeeded;
  }

  /** From the bottom up. */
  get surfaces(): Surface[] {
    const brought = Array.from(this.#brought.values(), ({ surface }) => surface);
    return this.usesWebGL ? [this.webgl, ...brought] : brought;
  }

  /** Whether the last draw left anything to see. */
  get shows(): boolean {
    return this.host.canDraw() && (this.#hasOwnSurface || this.webgl.drawnSize !== null);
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
    this.webgl.layersChanged();
    this.#makeSurfaces();
  }

  draw(): void {
    if (!this.host.canDraw()) return;
    const shot = this.host.shot();
    for (const surface of this.surfaces) surface.draw(shot);
  }

  depthAt(place: Vec2): number {
    return this.depthsAt([place])[0];
  }

  depthsAt(places: Vec2[]): ArrayLike<number> {
    const hasDepth = this.host.canDraw() && this.usesWebGL;
    return hasDepth ? this.webgl.depthsAt(places, this.host.shot()) : places.map(() => 0);
  }

  sleep(): void {
    this.webgl.sleep();
  }

  release(): void {
    this.webgl.release();
    for (const { surface } of this.#brought.values()) surface.release?.();
    this.#brought.clear();
    this.#madeFor = [];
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
