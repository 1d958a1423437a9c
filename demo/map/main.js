import 'camera-viewport/modes/2d';
import 'camera-viewport/elements/camera-layer';
import 'camera-viewport/elements/camera-marker';
import { wrapAngle } from '../shared/angle.js';
import { mountDemo } from '../shared/shell.js';
import { createChart } from './chart.js';
import { elevationAt, isOnChart } from './land.js';

const viewport = document.querySelector('camera-viewport');
const layer = viewport.querySelector('camera-layer');
const sounding = document.querySelector('#sounding');
const readout = document.querySelector('.readout');
const needle = document.querySelector('#north svg');
let chart;

layer.setup = (gl) => {
  chart = createChart(gl);
  return chart.dispose;
};
layer.draw = (frame) => chart.draw(frame);

viewport.addEventListener('pick', ({ detail: { point, originalEvent } }) => {
  if (originalEvent.target.closest('button')) return;
  // With `contain` or `center`, a click can land beside the chart.
  sounding.hidden = !isOnChart(...point);
  if (sounding.hidden) return;
  const metres = Math.round(elevationAt(...point) * 1000);
  sounding.setAttribute('position', point.map(Math.round).join(' '));
  sounding.firstElementChild.textContent = `${Math.abs(metres)} m ${metres < 0 ? 'deep' : 'high'}`;
});

function showPose({ position, zoom, rotation }) {
  const centre = position.map(Math.round).join(' ');
  readout.textContent = `${centre} · zoom ${zoom.toFixed(2)} · ${Math.round(wrapAngle(rotation))}°`;
  needle.style.rotate = `${-rotation}deg`;
}

// A small screen starts with as much of the chart as it can show.
if (viewport.clientWidth < 600) viewport.setAttribute('zoom', 'fit');

viewport.addEventListener('camera-change', ({ detail }) => showPose(detail.pose));
showPose(viewport.pose);

for (const town of viewport.querySelectorAll('button')) {
  town.addEventListener('click', () => {
    viewport.flyTo({ position: town.parentElement.position, zoom: 2.5 }, { duration: 1.2 });
  });
}

const ACTIONS = {
  'zoom-in': () => viewport.zoomBy(1.6),
  'zoom-out': () => viewport.zoomBy(1 / 1.6),
  turn: () => viewport.rotateBy(30),
  north: () => viewport.flyTo({ rotation: 0 }),
  all: () => viewport.fit(viewport.limits, { duration: 0.8 }),
};
for (const [id, action] of Object.entries(ACTIONS)) {
  document.getElementById(id).addEventListener('click', action);
}

// Drags and buttons turn the map too, and by any number of whole turns.
const rotation = {
  read: () => Math.round(wrapAngle(viewport.rotation)),
  write: (degrees) => viewport.rotateBy(wrapAngle(degrees - viewport.rotation)),
  watch: (changed) => viewport.addEventListener('camera-change', changed),
};

mountDemo(viewport, [
  { attribute: 'limits-fit', options: ['cover', 'contain', 'center'] },
  { attribute: 'rotation', min: -180, max: 180, binding: rotation },
  { attribute: 'max-zoom', min: 1, max: 16 },
  { attribute: 'inertia', min: 0, max: 0.9, step: 0.05, initial: 0.5 },
  { attribute: 'wheel', options: ['zoom', 'pan', 'none'] },
  { attribute: 'zoom-to', options: ['cursor', 'center'] },
  { attribute: 'cooperative' },
]);
