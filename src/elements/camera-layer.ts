import type { LayerProperties } from '../generated/properties.js';
import { layerOptions } from '../options/children.js';
import { Store } from '../options/store.js';
import { callbackRow } from '../options/table.js';
import type { Layer } from '../render/layer.js';
import { declareOptions, OptionElement } from './base/option-element.js';

const options = { ...layerOptions, setup: callbackRow(), tick: callbackRow(), draw: callbackRow() };

/**
 * Draws with WebGL2 into the `<camera-viewport>` that it is slotted in. Assigning a callback
 * requests a frame.
 */
export class CameraLayer extends OptionElement<Store<typeof options>> {
  static {
    declareOptions(this, options);
  }

  /**
   * Creates your WebGL resources. It runs before the first draw, and again for each new context. It
   * may return a clean-up function.
   */
  declare setup: Layer['setup'];
  /**
   * Your game logic, called in each frame before the camera moves. Frames run continuously while
   * any layer has a `tick`.
   */
  declare tick: Layer['tick'];
  /** Draws the layer. */
  declare draw: Layer['draw'];

  constructor() {
    super(new Store(options));
  }
}

export interface CameraLayer extends LayerProperties {}
