import { keyword } from './kind.js';
import { row } from './table.js';

export const navigationOptions = {
  /** `trackball` turns about the screen's own axes, with no poles and no limits on angles. */
  rotateStyle: row(keyword('turntable', 'trackball'), 'turntable'),
  /** In orbit, `ground` pans over the level plane of the target, as on a map. */
  panPlane: row(keyword('view', 'ground'), 'view'),
};
