// The entry point of the classic script camera-viewport-2d.min.js.
import './modes/2d.js';
import './elements/camera-html-layer.js';
import './elements/camera-2d-layer.js';
import './elements/camera-marker.js';

export { CameraHTMLLayer } from './elements/camera-html-layer.js';
export { Camera2DLayer } from './elements/camera-2d-layer.js';
export { CameraMarker } from './elements/camera-marker.js';
export { CameraViewport } from './viewport.js';
