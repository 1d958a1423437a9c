// Nothing from these is used, so a bundler keeps them only because `sideEffects` lists them.
import 'camera-viewport';
import 'camera-viewport/helpers';
import 'camera-viewport/widgets';
import 'camera-viewport/three';
import { draw, setup } from './scene.js';

const layer = document.querySelector('camera-layer')!;
layer.setup = setup;
layer.draw = draw;
