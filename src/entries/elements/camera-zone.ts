import { define } from '../../elements/base/define.js';
import { CameraZone } from '../../elements/camera-zone.js';
import '../viewport.js';

export { CameraZone };

define('camera-zone', CameraZone);

declare global {
  interface HTMLElementTagNameMap {
    'camera-zone': CameraZone;
  }
}
