import type { Zone } from '../math/types.js';
import { type Refusal, Store } from '../options/store.js';
import { parseZone, zoneOptions } from '../options/zones.js';
import { announceChange } from './base/events.js';
import { OptionElement } from './base/option-element.js';
import type { ZoneProperties } from '../generated/properties.js';

/** A zone of the follow camera, in a `<camera-viewport>` or a `<camera-rig>`. */
export class CameraZone extends OptionElement<typeof zoneOptions> {
  static {
    this.declareOptions(zoneOptions);
  }

  #zone: Zone | null = null;
  #parent: Node | null = null;

  constructor() {
    super(new Store(zoneOptions));
  }

  /** @internal Null until it has a `rect`. */
  toZone(): Zone | null {
    this.flush();
    return this.#zone;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#parent = this.parentNode;
    announceChange(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // Inside a rig, no slot would tell the viewport.
    if (this.#parent) announceChange(this.#parent);
    this.#parent = null;
  }

  /** @internal */
  protected override applyOptions(changes: Record<string, unknown>, onRefusal: Refusal): void {
    super.applyOptions(changes, onRefusal);
    const { given } = this.store;
    this.#zone = given.rect ? parseZone(given) : null;
  }
}

export interface CameraZone extends ZoneProperties {}
