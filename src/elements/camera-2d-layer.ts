import type { CSSResultGroup } from '@lit/reactive-element';
import type { Camera2DLayerProperties } from '../generated/properties.js';
import { canvasLayerOptions } from '../options/children.js';
import { Store } from '../options/store.js';
import { callbackRow } from '../options/table.js';
import { Canvas2DSurface } from '../render/canvas-2d-surface.js';
import type { Frame2D } from '../render/frame.js';
import type { Layer } from '../render/layer.js';
import { type Site, type Surface, SURFACE } from '../render/surface.js';
import { declareOptions, OptionElement } from './base/option-element.js';
import { surfaceLayerStyles } from './base/picture-area.styles.js';

const options = { ...canvasLayerOptions, tick: callbackRow(), draw: callbackRow() };

/** Draws with Canvas 2D into the `<camera-viewport>` that it is slotted in. */
export class Camera2DLayer extends OptionElement<Store<typeof options>> {
  static override styles: CSSResultGroup = surfaceLayerStyles;

  static {
    declareOptions(this, options);
  }

  /**
   * Your game logic, called in each frame before the camera moves. Frames run continuously while
   * any layer has a `tick`.
   */
  declare tick: Layer['tick'];
  /** Draws the layer on `frame.context`. Assigning it requests a frame. */
  declare draw: ((frame: Frame2D) => void) | null | undefined;

  readonly #root = this.attachShadow({ mode: 'open' });

  constructor() {
    super(new Store(options));
  }

  /** @internal */
  [SURFACE]({ scene, borrower }: Site): Surface {
    return new Canvas2DSurface(this, scene, borrower ?? this.#root);
  }
}

export interface Camera2DLayer extends Camera2DLayerProperties {}
