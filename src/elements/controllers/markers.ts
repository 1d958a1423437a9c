import type { ReactiveController } from '@lit/reactive-element';
import type { Size, Vec2 } from '../../math/types.js';
import type { markerOptions } from '../../options/children.js';
import type { Store } from '../../options/store.js';
import type { Layout } from '../../render/layout.js';
import { extentOf } from '../../render/markers/extent.js';
import { locateMarkers, worldScaleOf } from '../../render/markers/locate.js';
import { Marker, PARKING, type Placement } from '../../render/markers/marker.js';
import { Occlusion } from '../../render/markers/occlusion.js';
import { stackByDistance } from '../../render/markers/stacking.js';
import type { Picture } from '../../render/picture.js';
import { OPTIONS } from '../base/keys.js';
import type { OptionElement } from '../base/option-element.js';
import { ScrollTrap } from '../scroll-trap.js';
import { type ControllerHost, windowOf } from './controller-host.js';
import type { ShellController } from './shell.js';
import type { SizeController } from './size.js';

type MarkerElement = OptionElement<Store<typeof markerOptions>>;

/** Describes the frame in which markers are being placed. */
export interface FrameKind {
  /** True if no further frame has been requested, and the camera is at rest. */
  isLast: boolean;
  /** True for a frame of the animation loop, which must not wait for the GPU. */
  isLoopFrame: boolean;
}

/** Places a viewport's markers. It observes their sizes, so that no frame has to measure them. */
export class MarkersController implements ReactiveController {
  #markers: Marker[] = [];
  #byElement = new Map<Element, Marker>();
  #observer: ResizeObserver | null = null;
  /** How the last frame placed the markers; null before the first frame. */
  #shown: { placement: Placement; usesDepth: boolean } | null = null;
  readonly #occlusion = new Occlusion({
    window: () => windowOf(this.host),
    changed: () => this.#write(),
  });
  readonly #trap: ScrollTrap;
  #focused: Marker | undefined;
  /** The element in that marker that has the focus. */
  #focusedElement: Element | null = null;
  /** Shared by all markers, because each live range slows every change of the page. */
  #range: Range | null = null;

  constructor(
    readonly host: ControllerHost,
    readonly shell: ShellController,
    readonly size: SizeController,
    reveal: (element: Element) => void,
  ) {
    // Without this, the browser would scroll the page to a marker that is out of view.
    this.#trap = new ScrollTrap(shell.trapBox, ([left, top], scrolled) => {
      const isShifted = shell.stage.classList.toggle('shifted', left < 0 || top < 0);
      if (isShifted) shell.stage.style.setProperty('--_shift', `${top}px auto auto ${left}px`);
      if (!scrolled) return;
      this.#trap.centre();
      const wanted = this.#focusedElement ?? this.#linkedTo(scrolled);
      if (wanted) reveal(wanted);
    });
    // In the capture phase, so that a focused marker is in place before any listener measures it.
    shell.stage.addEventListener('focus', (event) => this.#focus(event.composedPath()), true);
    shell.stage.addEventListener('blur', () => this.#focus([]), true);
    host.addController(this);
  }

  hostConnected(): void {
    const view = windowOf(this.host);
    this.#observer = view && new view.ResizeObserver((entries) => this.#resized(entries));
    for (const element of this.#byElement.keys()) this.#observe(element);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = this.#range = null;
    this.#trap.unset();
  }

  setElements(elements: MarkerElement[]): void {
    const isKnown = (element: Element, at: number): boolean =>
      element === this.#markers[at].element;

    if (elements.length === this.#markers.length && elements.every(isKnown)) return;
    const before = this.#byElement;
    this.#markers = elements.map((element) => {
      const known = before.get(element);
      if (!before.delete(element)) this.#observe(element);
      return known ?? new Marker(element, () => element[OPTIONS].current.values);
    });
    for (const element of before.keys()) this.#observer?.unobserve(element);
    this.#byElement = new Map(this.#markers.map((marker) => [marker.element, marker]));
  }

  place(picture: Picture, layout: Layout, { isLast, isLoopFrame }: FrameKind): void {
    if (!this.#markers.length) return;
    const { view } = picture;
    this.#trap.set(view.screen, layout.scale);
    const occlusion = this.#occlusion;
    const candidates = locateMarkers(this.#markers, view, layout, picture, isLast);
    if (isLoopFrame) occlusion.judgeLater(candidates, picture);
    else occlusion.judgeNow(candidates, picture);
    const placement = { size: this.size, isLoopFrame, ...worldScaleOf(view, layout.scale) };
    this.#shown = { placement, usesDepth: view.usesDepth };
    this.#write();
  }

  #focus(path: EventTarget[]): void {
    const before = this.#focused;
    if (before) before.hasFocus = false;
    this.#focused = path.map((node) => this.#byElement.get(node as Element)).find(Boolean);
    this.#focusedElement = this.#focused ? (path[0] as Element) : null;
    // The focus may be on its way to another field in the same marker, which must not be hidden yet.
    if (before) setTimeout(() => this.#write());
    if (!this.#focused) return;
    this.#focused.hasFocus = true;
    if (this.#shown) this.#focused.write(this.#shown.placement);
  }

  /** A scroll to where markers are parked may follow a `#link` into one of them. */
  #linkedTo([dx]: Vec2): Element | null {
    return dx < -PARKING / 2 ? this.host.querySelector(':target') : null;
  }

  #observe(element: Element): void {
    this.#observer?.observe(element, { box: 'border-box' });
  }

  #resized(entries: ResizeObserverEntry[]): void {
    if (!this.size.hasSize) this.#trap.unset();
    for (const { target, borderBoxSize } of entries) {
      const marker = this.#byElement.get(target);
      if (!marker) continue;
      const { inlineSize, blockSize } = borderBoxSize[0];
      const isUpright = getComputedStyle(target).writingMode.startsWith('horizontal');
      const [width, height] = isUpright ? [inlineSize, blockSize] : [blockSize, inlineSize];
      this.#measure(marker, { width, height });
    }
    this.#write();
  }

  #measure(marker: Marker, box: Size): void {
    this.#range ??= this.host.ownerDocument.createRange();
    marker.resize(box, extentOf(marker.element, box, this.#range));
  }

  #write(): void {
    if (!this.#shown) return;
    const { placement, usesDepth } = this.#shown;
    const markers = this.#markers;
    // A card may have opened outside a marker's box, which no observer reports.
    for (const marker of markers)
      if (marker.isLeaving(placement)) this.#measure(marker, marker.box);
    const isStacked = usesDepth && stackByDistance(markers, placement) && this.shell.lowerCanvas();
    for (const marker of markers) {
      if (!isStacked) marker.level = 0;
      marker.write(placement);
    }
  }
}
