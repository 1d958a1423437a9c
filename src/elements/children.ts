import type { ReactiveController } from 'lit';
import type { Layer } from '../gl/layers.js';
import { CameraMarker } from './camera-marker.js';
import { CameraRig } from './camera-rig.js';
import { CameraZone } from './camera-zone.js';
import { CHILD_CHANGE } from './events.js';

/** Sorts a viewport's slotted elements by what they are, again only after something has changed. */
export class Children implements ReactiveController {
  /** Any element that is nothing else may have, or later get, a `draw`. */
  layers: (Element & Layer)[] = [];
  markers: CameraMarker[] = [];
  rigs: CameraRig[] = [];
  zones: CameraZone[] = [];
  stale = true;

  readonly #hiddenObserver: MutationObserver;
  readonly #awaited = new Set<string>();

  constructor(
    host: HTMLElement,
    readonly slot: HTMLSlotElement,
    readonly requestFrame: () => void,
  ) {
    this.#hiddenObserver = new MutationObserver(requestFrame);
    slot.addEventListener('slotchange', () => this.#changed());
    host.addEventListener(CHILD_CHANGE, (event) => {
      event.stopPropagation();
      // Markers and the viewport itself change often, and neither changes the lists.
      if (event.target === host || event.target instanceof CameraMarker) requestFrame();
      else this.#changed();
    });
  }

  hostConnected(): void {
    this.stale = true;
  }

  hostDisconnected(): void {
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
        if (element.isConnected)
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
    this.requestFrame();
  }

  /** An element that is defined later may turn out to be a layer. */
  #await(name: string): void {
    if (this.#awaited.has(name)) return;
    this.#awaited.add(name);
    whenDefined(name, new WeakRef(this));
  }
}

/** Holds the viewport weakly: the name may never be defined. */
function whenDefined(name: string, reference: WeakRef<Children>): void {
  customElements.whenDefined(name).then(
    () => {
      const children = reference.deref();
      if (children) children.stale = true;
      children?.requestFrame();
    },
    () => {},
  );
}
