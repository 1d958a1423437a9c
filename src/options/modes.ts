// The tables of all modes are in every build, because an element lists its attributes only once.
import { camera2dOptions } from './camera-2d.js';
import { camera3dOptions } from './camera-3d.js';
import { chaseOptions } from './chase.js';
import { flyOptions } from './fly.js';
import { followOptions } from './follow.js';
import { rigOptions } from './rig.js';
import { only } from './store.js';
import type { Table } from './table.js';
import type { Mode } from './words.js';

export const MODE_OPTIONS: Record<Mode, Table> = {
  orbit: camera3dOptions,
  fly: flyOptions,
  '2d': camera2dOptions,
  follow: followOptions,
  chase: chaseOptions,
};

/** Every option that a viewport or a rig takes for its camera. `inset` is the viewport's alone. */
export const cameraSetOptions = only(
  Object.assign({ ...rigOptions }, ...Object.values(MODE_OPTIONS).reverse()),
  (name) => name !== 'inset',
) as Table;
