import { define } from '../../elements/base/define.js';
import { Camera2DLayer } from '../../elements/camera-2d-layer.js';
import '../viewport.js';

export { Camera2DLayer };

define('camera-2d-layer', Camera2DLayer);

declare global {
  interface HTMLElementTagNameMap {
    'camera-2d-layer': Camera2DLayer;
  }
}
