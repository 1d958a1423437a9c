import { define } from '../../elements/base/define.js';
import { CameraRig } from '../../elements/camera-rig.js';
import '../viewport.js';

export { CameraRig };

define('camera-rig', CameraRig);

declare global {
  interface HTMLElementTagNameMap {
    'camera-rig': CameraRig;
  }
}
