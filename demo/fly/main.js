import 'camera-viewport/modes/fly';
import 'camera-viewport/modes/orbit'; // For the map's rig.
import 'camera-viewport/elements/camera-layer';
import 'camera-viewport/elements/camera-marker';
import 'camera-viewport/elements/camera-rig';
import { mountDemo } from '../shared/shell.js';
import { distanceToGround, groundAt } from './ground.js';
import { createLandscape } from './landscape.js';
import { heightAt } from './terrain.js';

const CLEARANCE = 40;
/** How high over a place that is picked on the map the flight goes on. */
const DROP_HEIGHT = 150;

const viewport = document.querySelector('camera-viewport');
const layer = viewport.querySelector('camera-layer');
const readout = document.querySelector('.readout');
const cruise = document.querySelector('#cruise');
const mapButton = document.querySelector('#map');
const map = viewport.querySelector('camera-rig');
const marker = viewport.querySelector('camera-marker');
let landscape;

layer.setup = (gl) => {
  landscape = createLandscape(gl);
  return landscape.dispose;
};
layer.draw = (frame) => landscape.draw(frame);

// The map's target rides on whatever its collider finds.
map.collider = distanceToGround;

// In fly, zooming by a factor moves the eye forward by radius · ln(factor).
function flyForward({ dt }) {
  viewport.zoomBy(Math.exp((viewport.flySpeed * dt) / viewport.radius));
}

function setCruising(cruising) {
  cruise.setAttribute('aria-pressed', cruising);
  layer.tick = cruising ? flyForward : null;
}

/** The map opens over the flyer, facing the same way. */
function showMap(isShown) {
  const [x, , z] = viewport.position;
  if (isShown) Object.assign(map, { target: [x, groundAt(x, z), z], yaw: viewport.yaw });
  viewport.activeCamera = isShown ? 'map' : null;
  mapButton.setAttribute('aria-pressed', isShown);
  Object.assign(marker, { position: viewport.position, hidden: !isShown });
}

mapButton.addEventListener('click', () => {
  setCruising(false);
  showMap(!viewport.activeCamera);
});
viewport.addEventListener('pick', ({ detail: { point } }) => {
  if (!viewport.activeCamera || !point) return;
  viewport.position = [point[0], point[1] + DROP_HEIGHT, point[2]];
  marker.position = viewport.position;
  showPose(viewport);
});
cruise.addEventListener('click', () => {
  showMap(false);
  setCruising(!layer.tick);
});
document.querySelector('#reset').addEventListener('click', () => {
  setCruising(false);
  // `reset()` is for the active camera, so each has its turn.
  for (const isMap of [true, false]) {
    showMap(isMap);
    viewport.reset();
  }
});

function showPose({ position, yaw }) {
  const heading = ((Math.round(-yaw) % 360) + 360) % 360;
  readout.textContent = `Altitude ${Math.round(position[1])} m · heading ${heading}°`;
}

viewport.addEventListener('camera-change', ({ detail: { pose, goal } }) => {
  if (viewport.activeCamera) return;
  const [x, y, z] = goal.position;
  const floor = heightAt(x, z) + CLEARANCE;
  if (y < floor - 1) viewport.position = [x, floor, z];
  showPose(pose);
});
showPose(viewport.pose);

mountDemo(viewport, [
  { attribute: 'pointer-lock' },
  { attribute: 'gamepad' },
  { attribute: 'fly-speed', min: 20, max: 1000, step: 10 },
  { attribute: 'fly-boost', min: 1, max: 10, initial: 3 },
  { attribute: 'fov', min: 25, max: 110 },
  { attribute: 'mouse-sensitivity', min: 0.2, max: 3, step: 0.1, initial: 1 },
  { attribute: 'keyboard-smoothing', min: 0, max: 0.9, step: 0.02, initial: 0.08 },
]);
