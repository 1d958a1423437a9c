import { css, type CSSResultGroup } from '@lit/reactive-element';
import type { ExternalLayerProperties } from '../generated/properties.js';
import { externalLayerOptions } from '../options/children.js';
import { Store } from '../options/store.js';
import { callbackRow } from '../options/table.js';
import { ExternalSurface } from '../render/external-surface.js';
import type { LayerFrame } from '../render/frame.js';
import type { Layer } from '../render/layer.js';
import { type Site, type Surface, SURFACE } from '../render/surface.js';
import { ROLE } from './base/keys.js';
import { declareOptions, OptionElement } from './base/option-element.js';
import { surfaceLayerStyles } from './base/picture-area.styles.js';

const options = { ...externalLayerOptions, tick: callbackRow(), draw: callbackRow() };

/**
 * Hosts a renderer that needs its own canvas. The layer shows that canvas, and its `draw` tells the
 * renderer when to draw and with which camera.
 *
 * @slot - The canvas, or an element that holds it. It is stretched over the picture.
 */
export class CameraExternalLayer extends OptionElement<Store<typeof options>> {
  static override styles: CSSResultGroup = [
    surfaceLayerStyles,
    css`
      /* Renderers write a size and a touch-action of their own into their canvas's style. */
      ::slotted(:not([hidden])) {
        display: block;
        width: 100% !important;
        height: 100% !important;
        touch-action: var(--_touch-action) !important;
        image-rendering: var(--_rendering);
      }
    `,
  ];

  static {
    declareOptions(this, options);
  }

  /**
   * Your game logic, called in each frame before the camera moves. Frames run continuously while
   * any layer has a `tick`.
   */
  declare tick: Layer['tick'];
  /**
   * Your function that sets the renderer's size and camera from the frame, and renders. Assigning
   * it requests a frame.
   */
  declare draw: ((frame: LayerFrame) => void) | null | undefined;

  /** @internal */
  readonly [ROLE] = 'content';

  constructor() {
    super(new Store(options));
    this.attachShadow({ mode: 'open' }).append(document.createElement('slot'));
  }

  /** @internal Returns null under `layers-from`, because one canvas can't show in two places. */
  [SURFACE]({ scene, borrower }: Site): Surface | null {
    return borrower ? null : new ExternalSurface(this, scene);
  }
}

export interface CameraExternalLayer extends ExternalLayerProperties {}
