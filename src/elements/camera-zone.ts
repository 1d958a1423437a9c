import type { ZoneProperties } from '../generated/properties.js';
import type { Zone } from '../math/types.js';
import { Store } from '../options/store.js';
import { parseZone, zoneOptions } from '../options/zones.js';
import { announceChange, announceChildren } from './base/events.js';
import { OPTIONS, ROLE, ZONE } from './base/keys.js';
import { declareOptions, OptionElement } from './base/option-element.js';

/**
 * A region of the world that locks, confines or zooms the follow camera while the subject is
 * inside. Put it in a `<camera-viewport>` or a `<camera-rig>`.
 */
export class CameraZone extends OptionElement<Store<typeof zoneOptions>> {
  static {
    declareOptions(this, zoneOptions);
  }

  /** @internal */
  readonly [ROLE] = 'zone';

  #zone: Zone | null = null;
  #parent: Node | null = null;

  constructor() {
    const store = new Store(zoneOptions);
    super(store);
    this[OPTIONS].onChange = (_changes, differs) => {
      if (!differs) return;
      this.#zone = store.given.rect ? parseZone(store.given) : null;
      announceChange(this);
    };
  }

  /** @internal The parsed zone; null until the element has a `rect`. */
  get [ZONE](): Zone | null {
    this[OPTIONS].flush();
    return this.#zone;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#parent = this.parentNode;
    if (this.#parent) announceChildren(this.#parent);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A zone that leaves a rig fires no `slotchange` in the viewport, so tell the viewport here.
    if (this.#parent) announceChildren(this.#parent);
    this.#parent = null;
  }
}

export interface CameraZone extends ZoneProperties {}
