import { define } from '../../elements/base/define.js';
import { CameraMarker } from '../../elements/camera-marker.js';
import '../viewport.js';

export { CameraMarker };

define('camera-marker', CameraMarker);

declare global {
  interface HTMLElementTagNameMap {
    'camera-marker': CameraMarker;
  }
}
