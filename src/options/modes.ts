// Every build includes the option tables of all modes, because `observedAttributes` is read only
// once, and a mode may be imported later.
import { camera2dOptions } from './camera-2d.js';
import { chaseOptions } from './chase.js';
import { flyOptions } from './fly.js';
import { followOptions } from './follow.js';
import { lookOptions } from './look.js';
import { orbitOptions } from './orbit.js';
import { rigOptions } from './rig.js';
import { only } from './store.js';
import type { Table } from './table.js';
import type { Mode } from './words.js';

export const MODE_OPTIONS: Record<Mode, Table> = {
  orbit: orbitOptions,
  fly: flyOptions,
  '2d': camera2dOptions,
  follow: followOptions,
  chase: chaseOptions,
  look: lookOptions,
};

/** Every camera option of a viewport or a rig, except `inset`, which only the viewport has. */
export const cameraSetOptions = only(
  Object.assign({ ...rigOptions }, ...Object.values(MODE_OPTIONS).reverse()),
  (name) => name !== 'inset',
) as Table;
