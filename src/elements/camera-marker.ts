import { css, type CSSResultGroup } from '@lit/reactive-element';
import type { Piece } from '../camera/framing/piece.js';
import type { Context } from '../camera/stages.js';
import type { MarkerProperties } from '../generated/properties.js';
import { markerOptions } from '../options/children.js';
import { Store } from '../options/store.js';
import { pieceOfMarker } from '../render/markers/marker-piece.js';
import { PIECE, PLACER, ROLE } from './base/keys.js';
import { declareOptions, OptionElement } from './base/option-element.js';
import { MarkersController } from './controllers/markers.js';

/**
 * Pins its HTML to a world point, and moves it in the same frame as the picture.
 *
 * @slot - The HTML to pin.
 */
export class CameraMarker extends OptionElement<Store<typeof markerOptions>> {
  static override styles: CSSResultGroup = css`
    :host {
      position: absolute;
      top: 0;
      left: 0;
      width: max-content;
      transform-origin: 0 0;
      touch-action: var(--_touch-action);
      /* Until a frame has placed it, and while it is occluded. */
      visibility: hidden;
    }

    /* Unless a selector names the attribute, Chromium misses its change in a marker that moves. */
    :host(:where([data-camera-level])) {
      z-index: attr(data-camera-level type(<integer>));
    }

    @supports not (z-index: attr(a type(<integer>))) {
      :host {
        /* Not inherited from a marker around this one's viewport. */
        --_level: initial;
        z-index: var(--_level, auto);
      }
    }
  `;

  static {
    declareOptions(this, markerOptions);
  }

  /** @internal */
  readonly [ROLE] = 'marker';

  constructor() {
    super(new Store(markerOptions));
    this.attachShadow({ mode: 'open' }).append(document.createElement('slot'));
  }

  /**
   * @internal Creates the viewport's MarkersController. The viewport gets it from its first marker,
   * so that a page without markers doesn't load that code.
   */
  [PLACER](...parameters: ConstructorParameters<typeof MarkersController>): MarkersController {
    return new MarkersController(...parameters);
  }

  /** @internal */
  [PIECE](element: Element, context: Context, scale: number): Piece | null {
    return pieceOfMarker(this, element, context, scale);
  }
}

export interface CameraMarker extends MarkerProperties {}
