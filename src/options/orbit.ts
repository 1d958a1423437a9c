import { camera3dOptions } from './camera-3d.js';
import { or } from './kind.js';
import { positive } from './numbers.js';
import { row } from './table.js';

export const orbitOptions = {
  ...camera3dOptions,
  /**
   * The radius of a globe around `target`. Zooming, easing and flights then work on the altitude, a
   * drag keeps the grabbed point of the globe under the pointer, and input doesn't pan.
   */
  globeRadius: row(or(positive, 'none', null), null),
};
