import { keyword } from './kind.js';
import { row } from './table.js';

export const navigationOptions = {
  /**
   * `turntable` turns about the up axis. `trackball` turns about the screen's own axes, with no
   * poles and no limits on angles.
   */
  rotateStyle: row(keyword('turntable', 'trackball'), 'turntable'),
  /**
   * The plane in which an orbit camera pans. `view` is parallel to the screen. `ground` is the
   * horizontal plane through the target, as on a map. `surface` is for terrain: a pan keeps the
   * grabbed point under the pointer, and the target stays on the ground that `collider` finds.
   */
  panPlane: row(keyword('view', 'ground', 'surface'), 'view'),
};
