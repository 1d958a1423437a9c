import { define } from './elements/base/define.js';
import './entries/webgl.js';
import { CameraThreeLayer } from './three/camera-three-layer.js';

export { CameraThreeLayer };
export { syncCamera } from './three/sync-camera.js';
export { ViewportControls, type ViewportControlsEventMap } from './three/viewport-controls.js';
export { colliderOf, type ColliderOptions } from './three/collider.js';

define('camera-three-layer', CameraThreeLayer);

declare global {
  interface HTMLElementTagNameMap {
    'camera-three-layer': CameraThreeLayer;
  }
}
