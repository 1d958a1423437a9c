import { CameraDebug } from './helpers/camera-debug.js';
import { CameraGrid } from './helpers/camera-grid.js';
import { defineOnce } from './helpers/layer-element.js';

export { CameraDebug, CameraGrid };

defineOnce('camera-grid', CameraGrid);
defineOnce('camera-debug', CameraDebug);

declare global {
  interface HTMLElementTagNameMap {
    'camera-grid': CameraGrid;
    'camera-debug': CameraDebug;
  }
}
