import { markerOptions } from '../options/children.js';
import { Store } from '../options/store.js';
import { OptionElement } from './base/option-element.js';
import type { MarkerProperties } from '../generated/properties.js';
import { adoptStyles } from './base/styles.js';

// Hidden until a frame has placed it.
const STYLES =
  ':host{position:absolute;top:0;left:0;width:max-content;transform-origin:0 0;' +
  'visibility:hidden;touch-action:var(--_touch-action)}';

/**
 * Pins its HTML to a world point, in the same frame as the picture.
 *
 * @slot - The HTML to pin.
 */
export class CameraMarker extends OptionElement<typeof markerOptions> {
  static {
    this.declareOptions(markerOptions);
  }

  readonly #root = this.attachShadow({ mode: 'open' });

  constructor() {
    super(new Store(markerOptions));
    this.#root.append(document.createElement('slot'));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(this.#root, STYLES);
  }
}

export interface CameraMarker extends MarkerProperties {}
