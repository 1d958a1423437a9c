// Turning and zooming come from the attributes in index.html. This script adds the way from place
// to place.
import 'camera-viewport/modes/look';
import 'camera-viewport/elements/camera-layer';
import 'camera-viewport/elements/camera-marker';
import 'camera-viewport/widgets';
import { mountDemo } from '../shared/shell.js';
import { lake } from './lake.js';
import { lookout } from './lookout.js';
import { paintPicture, WHOLE_SPHERE } from './picture.js';
import { createSphere } from './sphere.js';
import { stones } from './stones.js';

const PLACES = { lake, stones, lookout };
const LIMITS = {
  minYaw: 'min-yaw',
  maxYaw: 'max-yaw',
  minPitch: 'min-pitch',
  maxPitch: 'max-pitch',
};

const viewport = document.querySelector('camera-viewport');
const markers = [...viewport.querySelectorAll('camera-marker')];
const readout = document.querySelector('.readout');
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
const sphere = createSphere(viewport.querySelector('camera-layer'));

function show(name) {
  const { title, extent, paint } = PLACES[name];
  sphere.show(paintPicture(paint, extent ?? WHOLE_SPHERE), extent ?? WHOLE_SPHERE);
  // A whole sphere has no edges to hide, so it gets no limits.
  for (const [limit, attribute] of Object.entries(LIMITS)) {
    if (extent) viewport.setAttribute(attribute, extent[limit]);
    else viewport.removeAttribute(attribute);
  }
  for (const marker of markers) marker.hidden = marker.dataset.from !== name;
  viewport.jumpTo({ yaw: 0, pitch: 0, zoom: 1 });
  viewport.requestFrame();
  readout.textContent = title;
}

function fadeTo(opacity) {
  const duration = reducedMotion.matches ? 0 : 300;
  return viewport.animate({ opacity }, { duration, fill: 'forwards' }).finished;
}

async function travelTo(name) {
  // The hotspot is about to be hidden, and would take the focus with it.
  viewport.focus({ preventScroll: true });
  // Zooming in under the fade feels like a step forwards.
  viewport.flyTo({ zoom: viewport.zoom * 1.4 }, { duration: 0.3 });
  await fadeTo(0);
  show(name);
  await fadeTo(1);
}

for (const hotspot of viewport.querySelectorAll('.hotspot')) {
  hotspot.addEventListener('click', () => travelTo(hotspot.value));
}

show('lake');

mountDemo(viewport, [
  { attribute: 'fov', min: 30, max: 100 },
  { attribute: 'max-zoom', min: 1, max: 8 },
  { attribute: 'auto-rotate', min: -30, max: 30, initial: 0 },
  { attribute: 'inertia', min: 0, max: 0.9, step: 0.05 },
  { attribute: 'pass-through', target: markers },
]);
