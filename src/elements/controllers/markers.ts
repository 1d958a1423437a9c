import type { ReactiveController } from 'lit';
import type { Layout } from '../../render/layout.js';
import { locateMarkers, withTheWorld } from '../../render/markers/locate.js';
import { Marker } from '../../render/markers/marker.js';
import { stackByDistance } from '../../render/markers/stacking.js';
import type { Picture } from '../../render/picture.js';
import { OPTIONS } from '../base/keys.js';
import type { CameraMarker } from '../camera-marker.js';
import { type ControllerHost, windowOf } from './controller-host.js';
import type { ShellController } from './shell.js';
import type { SizeController } from './size.js';

/** Places a viewport's markers, and watches their sizes so that no frame has to ask for one. */
export class MarkersController implements ReactiveController {
  #markers: Marker[] = [];
  #byElement = new Map<Element, Marker>();
  #observer: ResizeObserver | null = null;
  /** How the last frame showed them; null until there has been one. */
  #shown: { world: string; usesDepth: boolean } | null = null;

  constructor(
    readonly host: ControllerHost,
    readonly shell: ShellController,
    readonly size: SizeController,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const view = windowOf(this.host);
    this.#observer = view && new view.ResizeObserver((entries) => this.#resized(entries));
    for (const element of this.#byElement.keys()) this.#observe(element);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = null;
  }

  setElements(elements: CameraMarker[]): void {
    const before = this.#byElement;
    this.#markers = elements.map((element) => {
      const known = before.get(element);
      if (!before.delete(element)) this.#observe(element);
      return known ?? new Marker(element, () => element[OPTIONS].current.values);
    });
    for (const element of before.keys()) this.#observer?.unobserve(element);
    this.#byElement = new Map(this.#markers.map((marker) => [marker.element, marker]));
  }

  place(picture: Picture, layout: Layout, isLast: boolean): void {
    if (!this.#markers.length) return;
    const { view } = picture;
    locateMarkers(this.#markers, view, layout, picture, isLast);
    this.#shown = { world: withTheWorld(view, layout.scale), usesDepth: view.usesDepth };
    this.#write();
  }

  #observe(element: Element): void {
    this.#observer?.observe(element, { box: 'border-box' });
  }

  #resized(entries: ResizeObserverEntry[]): void {
    for (const { target, borderBoxSize } of entries) {
      const marker = this.#byElement.get(target);
      if (!marker) continue;
      const sides = [borderBoxSize[0].inlineSize, borderBoxSize[0].blockSize];
      const isUpright = getComputedStyle(target).writingMode.startsWith('horizontal');
      [marker.width, marker.height] = isUpright ? sides : sides.reverse();
    }
    this.#write();
  }

  #write(): void {
    if (!this.#shown) return;
    const { world, usesDepth } = this.#shown;
    const markers = this.#markers;
    const isStacked = usesDepth && stackByDistance(markers, this.size) && this.shell.lowerCanvas();
    for (const marker of markers) {
      if (!isStacked) marker.level = 0;
      marker.write(world, this.size.pixelRatio);
    }
  }
}
