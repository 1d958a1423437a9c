import { CameraDebug } from './helpers/camera-debug.js';
import { CameraGrid } from './helpers/camera-grid.js';
import { define } from './elements/base/define.js';
import './entries/webgl.js';

export { CameraGrid, CameraDebug };

define('camera-grid', CameraGrid);
define('camera-debug', CameraDebug);

declare global {
  interface HTMLElementTagNameMap {
    'camera-grid': CameraGrid;
    'camera-debug': CameraDebug;
  }
}
