import 'camera-viewport/modes/orbit';
import 'camera-viewport/elements/camera-layer';
import 'camera-viewport/elements/camera-marker';
import { disposer } from '../shared/gl.js';
import { createLitModel } from '../shared/lit-model.js';
import { mountDemo } from '../shared/shell.js';
import { createSky } from '../shared/sky.js';
import { keepInStep } from './in-step.js';
import { buildValley } from './valley.js';

const HAZE = [0.82, 0.87, 0.95];
const LIGHT = { sun: [-0.7, 0.75, 0.35], reach: 0.15, haze: [...HAZE, 1 / 55_000] };
const SKY = `
vec3 sky(vec3 direction) {
  return mix(vec3(0.25, 0.48, 0.84), vec3(${HAZE}), exp(-4.0 * max(direction.y, 0.0)));
}`;

const viewports = [...document.querySelectorAll('camera-viewport')];
const valley = buildValley();

for (const viewport of viewports) {
  const layer = viewport.querySelector('camera-layer');
  let passes;

  layer.setup = (gl) => {
    passes = [createSky(gl, SKY), createLitModel(gl, valley, LIGHT)];
    document.querySelector('#no-clip-control').hidden = !!gl.getExtension('EXT_clip_control');
    return disposer(...passes);
  };
  layer.draw = (frame) => passes.forEach((pass) => pass.draw(frame));
}

const views = keepInStep(viewports);
const autoRotate = { read: () => views.autoRotate, write: (speed) => (views.autoRotate = speed) };
document.querySelector('#reset').addEventListener('click', views.reset);

mountDemo(
  viewports[0],
  [
    { attribute: 'near', options: ['0.001', '0.01', '0.1', '1', '10'], target: viewports },
    { attribute: 'fov', min: 10, max: 90, target: viewports },
    { attribute: 'auto-rotate', min: 0, max: 10, binding: autoRotate },
  ],
  viewports,
);
