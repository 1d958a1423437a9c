import { define } from '../../elements/base/define.js';
import { CameraExternalLayer } from '../../elements/camera-external-layer.js';
import '../viewport.js';

export { CameraExternalLayer };

define('camera-external-layer', CameraExternalLayer);

declare global {
  interface HTMLElementTagNameMap {
    'camera-external-layer': CameraExternalLayer;
  }
}
