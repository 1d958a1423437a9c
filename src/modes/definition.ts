import type { Mode } from '../options/words.js';
import type { Bindings } from './bindings.js';

/** All that the elements know of a mode, besides its table of options. */
export interface ModeDefinition<Camera> {
  name: Mode;
  Camera: new () => Camera;
  bindings: Bindings;
}
