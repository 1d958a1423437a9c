import { define } from '../../elements/base/define.js';
import { CameraHTMLLayer } from '../../elements/camera-html-layer.js';
import '../viewport.js';

export { CameraHTMLLayer };

define('camera-html-layer', CameraHTMLLayer);

declare global {
  interface HTMLElementTagNameMap {
    'camera-html-layer': CameraHTMLLayer;
  }
}
