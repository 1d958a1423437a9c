import { OPERATOR } from '../camera/keys.js';
import type { View } from '../camera/view.js';
import type { Vec2 } from '../math/types.js';
import type { Shot } from './frame.js';
import type { Layer } from './layer.js';
import type { Layout } from './layout.js';
import type { Occluder } from './markers.js';
import type { Pickable } from './picking.js';
import type { Surface } from './surface.js';

/** All that a viewport shows of its scene: its surfaces, from the bottom up. */
export class Picture implements Pickable, Occluder {
  constructor(
    readonly surfaces: Surface[],
    readonly layout: Layout,
    readonly shot: () => Shot,
    readonly isInPage: () => boolean,
  ) {}

  get view(): View {
    return this.shot().camera[OPERATOR].context.view;
  }

  get scale(): number {
    return this.layout.scale;
  }

  get isPrecise(): boolean {
    return this.surfaces.every(({ depth }) => depth?.isPrecise ?? true);
  }

  setLayers(layers: Layer[]): void {
    for (const surface of this.surfaces) surface.setLayers(layers);
  }

  /** Says whether anything shows. */
  draw(): boolean {
    if (!this.#canDraw) return false;
    const shot = this.shot();
    let shows = false;
    for (const surface of this.surfaces) if (surface.draw(shot)) shows = true;
    return shows;
  }

  depthAt(place: Vec2): number {
    return this.depthsAt([place])[0];
  }

  depthsAt(places: Vec2[]): ArrayLike<number> {
    const source = this.#canDraw ? this.surfaces.find(({ depth }) => depth)?.depth : null;
    return source?.depthsAt(places, this.shot()) ?? places.map(() => 0);
  }

  sleep(): void {
    for (const surface of this.surfaces) surface.sleep?.();
  }

  release(): void {
    for (const surface of this.surfaces) surface.release();
  }

  get #canDraw(): boolean {
    return this.layout.width > 0 && this.isInPage();
  }
}
