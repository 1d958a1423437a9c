import 'camera-viewport/elements/camera-layer';
import 'camera-viewport/modes/orbit';
import { draw, setup } from './scene.js';

const layer = document.querySelector('camera-layer')!;
layer.setup = setup;
layer.draw = draw;
