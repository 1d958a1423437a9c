import { rigNameOptions } from '../options/children.js';
import { Store } from '../options/store.js';
import type { RigProperties } from '../generated/properties.js';
import { RigElement } from './rig-element.js';
import { allRigOptions } from '../modes/camera-set.js';

/**
 * A named camera in a `<camera-viewport>`, with its own mode, options and state.
 *
 * @slot - `<camera-zone>` elements that apply to this rig alone.
 */
export class CameraRig extends RigElement<typeof rigNameOptions> {
  static {
    this.declareOptions({ ...allRigOptions, ...rigNameOptions });
  }

  constructor() {
    super(new Store(rigNameOptions));
  }
}

export interface CameraRig extends RigProperties {}
