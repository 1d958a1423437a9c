import type { ReactiveController } from 'lit';
import type { Layer } from '../../render/layer.js';
import { CameraMarker } from '../camera-marker.js';
import { CameraRig } from '../camera-rig.js';
import { CameraZone } from '../camera-zone.js';
import { CHILD_CHANGE } from '../base/events.js';
import type { ControllerHost } from './controller-host.js';

export interface ChildrenListener {
  requestFrame(): void;
  /** Every viewport that draws them needs a frame. */
  layersChanged(): void;
  /** Its clean-up can't wait for a frame, which may never come. */
  layerLeft(): void;
}

/** The tags that some viewport's children wait to be defined as, and the viewports that wait. */
const awaited = new Set<string>();
const waiting = new Set<ChildrenController>();

/** Sorts a viewport's slotted elements by what they are, again only after something has changed. */
export class ChildrenController implements ReactiveController {
  /** Any element that is nothing else may have, or later get, a `draw`. */
  layers: (Element & Layer)[] = [];
  markers: CameraMarker[] = [];
  rigs: CameraRig[] = [];
  zones: CameraZone[] = [];
  stale = true;

  readonly #hiddenObserver: MutationObserver;

  constructor(
    readonly host: ControllerHost,
    readonly slot: HTMLSlotElement,
    readonly listener: ChildrenListener,
  ) {
    this.#hiddenObserver = new MutationObserver(() => listener.layersChanged());
    slot.addEventListener('slotchange', () => {
      this.#changed();
      if (this.layers.some((layer) => !layer.isConnected)) listener.layerLeft();
    });
    host.addEventListener(CHILD_CHANGE, (event) => {
      event.stopPropagation();
      // Markers and the viewport itself change often, and neither changes the lists.
      const isOwn = event.target === host || event.target instanceof CameraMarker;
      if (isOwn && !(event as CustomEvent).detail) listener.requestFrame();
      else this.#changed();
    });
    host.addController(this);
  }

  hostConnected(): void {
    this.stale = true;
  }

  hostDisconnected(): void {
    waiting.delete(this);
    this.#hiddenObserver.disconnect();
  }

  /** Says whether it had to look again. */
  scan(): boolean {
    if (!this.stale) return false;
    const layers: Element[] = [];
    const markers: CameraMarker[] = [];
    const rigs: CameraRig[] = [];
    const zones: CameraZone[] = [];
    this.#hiddenObserver.disconnect();
    for (const element of this.slot.assignedElements({ flatten: true })) {
      if (element instanceof CameraMarker) markers.push(element);
      else if (element instanceof CameraZone) zones.push(element);
      else if (element instanceof CameraRig) rigs.push(element);
      else {
        layers.push(element);
        if (!element.isConnected) continue;
        this.#hiddenObserver.observe(element, { attributeFilter: ['hidden'] });
        if (!element.matches(':defined')) this.#await(element.localName);
      }
    }
    this.layers = layers;
    this.markers = markers;
    this.rigs = rigs;
    this.zones = zones;
    this.stale = false;
    return true;
  }

  #changed(): void {
    this.stale = true;
    this.listener.layersChanged();
  }

  /** An element that is defined later may turn out to be a layer. */
  #await(name: string): void {
    waiting.add(this);
    if (awaited.has(name)) return;
    awaited.add(name);
    ChildrenController.#whenDefined(name);
  }

  /** Static, so that the promise holds no viewport: the name may never be defined. */
  static #whenDefined(name: string): void {
    customElements.whenDefined(name).then(
      () => waiting.forEach((children) => children.#changed()),
      () => {},
    );
  }
}
