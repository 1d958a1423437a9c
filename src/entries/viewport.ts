import { define } from '../elements/base/define.js';
import type { CameraViewportEventMap } from '../elements/base/events.js';
import { CameraViewport } from '../elements/camera-viewport.js';

export { CameraViewport };

define('camera-viewport', CameraViewport);

declare global {
  interface HTMLElementTagNameMap {
    'camera-viewport': CameraViewport;
  }

  // The events bubble, so any element and the document may listen for them.
  interface HTMLElementEventMap extends CameraViewportEventMap {}
  interface DocumentEventMap extends CameraViewportEventMap {}
}
