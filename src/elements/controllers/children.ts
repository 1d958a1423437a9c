import type { ReactiveController } from '@lit/reactive-element';
import type { Layer } from '../../render/layer.js';
import { CHILD_CHANGE } from '../base/events.js';
import { type Role, roleOf } from '../base/keys.js';
import type { CameraMarker } from '../camera-marker.js';
import type { CameraRig } from '../camera-rig.js';
import type { CameraZone } from '../camera-zone.js';
import { UNIMPORTED } from '../tags.js';
import type { ControllerHost } from './controller-host.js';

export interface ChildrenListener {
  requestFrame(): void;
  /** Every viewport that draws them needs a frame. */
  layersChanged(): void;
  /** Its clean-up can't wait for a frame, which may never come. */
  layerLeft(): void;
}

const NOT_LAYERS: unknown[] = ['marker', 'rig', 'zone'];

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
  /** The package's own tags, while they wait to be defined. */
  unimported: Element[] = [];
  stale = true;

  #slotted: Element[] = [];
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
      if ((event as CustomEvent).detail) this.#changed();
      else this.noteChangeOf(event.target!);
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

  /** The options or the content of a child have changed. */
  noteChangeOf(child: EventTarget): void {
    // Markers change often, and that doesn't affect the lists.
    if (roleOf(child) === 'marker') this.listener.requestFrame();
    else this.#changed();
  }

  /** Looks for changes that the browser will only report in a microtask. */
  lookNow(): void {
    const known = this.#slotted;
    const now = this.slot.assignedElements({ flatten: true });
    const isSame = now.length === known.length && now.every((child, at) => child === known[at]);
    this.stale ||= !isSame || waiting.has(this);
  }

  /** Sorts the children again if they are stale, and returns whether they were. */
  scan(): boolean {
    if (!this.stale) return false;
    const slotted = (this.#slotted = this.slot.assignedElements({ flatten: true }));
    const withRole = (role: Role): Element[] => slotted.filter((child) => roleOf(child) === role);
    this.markers = withRole('marker') as CameraMarker[];
    this.rigs = withRole('rig') as CameraRig[];
    this.zones = withRole('zone') as CameraZone[];
    this.layers = [];
    this.unimported = [];
    this.#hiddenObserver.disconnect();
    waiting.delete(this);
    for (const element of slotted) {
      if (NOT_LAYERS.includes(roleOf(element))) continue;
      // Until it is defined, a 2D layer with a `draw` would pass for a WebGL one.
      (element.matches(UNIMPORTED) ? this.unimported : this.layers).push(element);
      if (!element.isConnected) continue;
      this.#hiddenObserver.observe(element, { attributeFilter: ['hidden'] });
      if (!element.matches(':defined')) this.#await(element.localName);
    }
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
