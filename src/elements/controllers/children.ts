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
  /** The children have changed, so every viewport that draws these layers needs a frame. */
  layersChanged(): void;
  /** A layer was removed. Its clean-up must run now, because another frame may never come. */
  layerLeft(): void;
}

const NOT_LAYERS: unknown[] = ['marker', 'rig', 'zone'];

/** The undefined tags for which `whenDefined` has been called. */
const awaited = new Set<string>();
/** The viewports that have a child with an undefined tag. */
const waiting = new Set<ChildrenController>();

/**
 * Sorts a viewport's slotted elements into layers, markers, rigs and zones, and keeps the lists
 * until something changes.
 */
export class ChildrenController implements ReactiveController {
  /** Every child that is not a marker, rig or zone, since any element may have or get a `draw`. */
  layers: (Element & Layer)[] = [];
  markers: CameraMarker[] = [];
  rigs: CameraRig[] = [];
  zones: CameraZone[] = [];
  /** The children with one of the package's tags that has not been imported yet. */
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

  /** Called when the options or the content of a child have changed. */
  noteChangeOf(child: EventTarget): void {
    // Markers change often, and that doesn't affect the lists.
    if (roleOf(child) === 'marker') this.listener.requestFrame();
    else this.#changed();
  }

  /**
   * Checks now for added, removed or newly defined children, which the browser would only report in
   * a microtask.
   */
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
      // Keep unimported tags out of the layers: a 2D layer with a `draw` would be taken for a WebGL
      // layer.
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

  /** Scans again once this tag is defined, because the element may then turn out to be a layer. */
  #await(name: string): void {
    waiting.add(this);
    if (awaited.has(name)) return;
    awaited.add(name);
    ChildrenController.#whenDefined(name);
  }

  /** Static, so that the promise keeps no viewport alive: the tag may never be defined. */
  static #whenDefined(name: string): void {
    customElements.whenDefined(name).then(
      () => waiting.forEach((children) => children.#changed()),
      () => {},
    );
  }
}
