import 'camera-viewport/modes/orbit';
import 'camera-viewport/elements/camera-layer';
import 'camera-viewport/elements/camera-marker';
import { vec3 } from 'gl-matrix';
import { mountDemo } from '../shared/shell.js';
import { showIsland } from './show-island.js';

const viewport = document.querySelector('camera-viewport');
const readout = document.querySelector('.readout');

showIsland(viewport, (ray, part, point) => {
  const direction = ray.direction.map((each) => each.toFixed(2)).join(' ');
  // From the eye, since an orthographic ray starts far behind it.
  const distance = point && vec3.distance(viewport.pose.position, point);
  const result = part ? `${part.name}, ${distance.toFixed(1)} away` : 'nothing';
  readout.textContent = `Ray ${direction} → ${result}`;
});

// The field of view is vertical, so an upright screen has to stand further back.
if (viewport.clientWidth < viewport.clientHeight) viewport.setAttribute('radius', 26);

document.querySelector('#reset').addEventListener('click', () => viewport.reset());
document.querySelector('#shake').addEventListener('click', () => viewport.shake());
document.querySelector('#visit').addEventListener('click', () => {
  viewport.visit({ target: [-1.5, 3.4, -2], radius: 6, yaw: -20, pitch: 8 }, { duration: 1.2 });
});

mountDemo(viewport, [
  { attribute: 'projection', options: ['perspective', 'orthographic'] },
  { attribute: 'fov', min: 15, max: 100, initial: 45 },
  { attribute: 'auto-rotate', min: -60, max: 60, initial: 0 },
  { attribute: 'smoothing', min: 0, max: 0.9, step: 0.05, initial: 0.1 },
  { attribute: 'inertia', min: 0, max: 0.9, step: 0.05 },
  { attribute: 'min-pitch', min: -90, max: 30 },
  { attribute: 'max-radius', min: 10, max: 100 },
  { attribute: 'zoom-to', options: ['center', 'cursor'] },
  { attribute: 'orbit-around', options: ['target', 'surface'] },
]);
