import type { RigProperties } from '../generated/properties.js';
import { cameraSetOptions } from '../options/modes.js';
import { rigNameOptions } from '../options/children.js';
import { ROLE } from './base/keys.js';
import { declareOptions, OptionElement } from './base/option-element.js';
import { CameraHolder } from './camera-holder.js';

/**
 * A named camera in a `<camera-viewport>`, with its own mode, options and state.
 *
 * @slot - `<camera-zone>` elements that apply to this rig alone.
 */
export class CameraRig extends OptionElement<CameraHolder<typeof rigNameOptions>> {
  static {
    declareOptions(this, { ...cameraSetOptions, ...rigNameOptions });
  }

  /** @internal */
  readonly [ROLE] = 'rig';

  constructor() {
    super(new CameraHolder(rigNameOptions));
  }
}

export interface CameraRig extends RigProperties {}
