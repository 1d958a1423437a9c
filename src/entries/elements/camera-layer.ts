import { define } from '../../elements/base/define.js';
import { CameraLayer } from '../../elements/camera-layer.js';
import '../viewport.js';
import '../webgl.js';

export { CameraLayer };

define('camera-layer', CameraLayer);

declare global {
  interface HTMLElementTagNameMap {
    'camera-layer': CameraLayer;
  }
}
