import type { LayerProperties } from '../generated/properties.js';
import { layerOptions } from '../options/children.js';
import { Store } from '../options/store.js';
import { callbackRow } from '../options/table.js';
import type { Layer } from '../render/layer.js';
import { declareOptions, OptionElement } from './base/option-element.js';

const options = { ...layerOptions, setup: callbackRow(), tick: callbackRow(), draw: callbackRow() };

/** Draws into the `<camera-viewport>` that it is slotted in. Assigning a callback requests a frame. */
export class CameraLayer extends OptionElement<Store<typeof options>> {
  static {
    declareOptions(this, options);
  }

  /** Runs before the first draw, and on each new context. May return a clean-up function. */
  declare setup: Layer['setup'];
  /** Game logic, before the camera moves. While a layer has one, frames keep coming. */
  declare tick: Layer['tick'];
  /** Draws the layer. */
  declare draw: Layer['draw'];

  constructor() {
    super(new Store(options));
  }
}

export interface CameraLayer extends LayerProperties {}
