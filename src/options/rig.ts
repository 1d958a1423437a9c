import { inputOptions } from './input.js';
import { row } from './table.js';
import { mode } from './words.js';

/** What a viewport and a `<camera-rig>` take besides the options of the cameras. */
export const rigOptions = {
  /** The kind of camera. */
  mode: row(mode, 'orbit'),
  ...inputOptions,
};
