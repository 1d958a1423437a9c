import 'camera-viewport/modes/2d';
import 'camera-viewport/elements/camera-html-layer';

document.querySelector('camera-viewport')!.maxZoom = 8;
