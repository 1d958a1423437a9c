import { inputOptions } from './input.js';
import { row } from './table.js';
import { mode } from './words.js';

/** The options that a viewport and a `<camera-rig>` have besides those of their cameras. */
export const rigOptions = {
  /** The kind of camera. */
  mode: row(mode, 'orbit'),
  ...inputOptions,
};
