import { defineOnce } from './helpers/layer-element.js';
import { CameraThreeLayer } from './three/camera-three-layer.js';

export { CameraThreeLayer };

defineOnce('camera-three-layer', CameraThreeLayer);

declare global {
  interface HTMLElementTagNameMap {
    'camera-three-layer': CameraThreeLayer;
  }
}
