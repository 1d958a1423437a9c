import 'camera-viewport/modes/orbit';
import 'camera-viewport/elements/camera-layer';
import 'camera-viewport/elements/camera-marker';
import 'camera-viewport/elements/camera-rig';
import 'camera-viewport/helpers';
import 'camera-viewport/widgets';
import { disposer } from '../shared/gl.js';
import { createLitModel } from '../shared/lit-model.js';
import { boundsOf } from '../shared/model.js';
import { mountDemo } from '../shared/shell.js';
import { createEdges } from './edges.js';
import { buildGearbox } from './gearbox.js';
import { startMeasurement } from './measurement.js';
import { fitSideViews, startSideViews } from './side-views.js';
import { startViewButtons } from './view-buttons.js';

const FIT_SECONDS = 0.6;

const STUDIO = {
  up: [0, 0, 1],
  sun: [-0.3, -0.65, 0.8],
  reach: 120,
  sunColour: [0.55, 0.53, 0.48],
  skyColour: [0.56, 0.58, 0.66],
  groundColour: [0.22, 0.23, 0.3],
  gloss: 0.2,
};

const viewport = document.querySelector('camera-viewport');
const stage = document.querySelector('.stage');
const sideViews = [...stage.querySelectorAll('[layers-from]')];
const fourViews = document.querySelector('#four-views');
const layer = viewport.querySelector('#model');
const rigs = [...viewport.querySelectorAll('camera-rig')];
const toolbar = document.querySelector('.toolbar');
const readout = document.querySelector('.readout');
const measure = document.querySelector('#measure');
const gearbox = buildGearbox();
let faces;
let edges;
let selected;

layer.setup = (gl) => {
  faces = createLitModel(gl, gearbox, STUDIO);
  edges = createEdges(gl, gearbox);
  return disposer(faces, edges);
};
layer.draw = (frame) => {
  const { gl, depth } = frame;
  // Pushes the faces back from the edges that lie on them.
  gl.enable(gl.POLYGON_OFFSET_FILL);
  gl.polygonOffset(depth.reversed ? -0.7 : 0.7, depth.reversed ? -2 : 2);
  faces.draw(frame, selected);
  edges.draw(frame);
};

const measurement = startMeasurement(viewport, sideViews);
measurement.add([-24, -52, 60]);
measurement.add([42, -52, 60]);

const isMeasuring = () => measure.getAttribute('aria-pressed') === 'true';

function statusText() {
  if (isMeasuring()) {
    return measurement.isHalfDone ? 'Pick the second point.' : 'Pick two points on the model.';
  }
  if (!selected) return 'Pick a part.';
  return `${selected.name}: ${boundsOf([selected]).slice(3).map(Math.round).join(' × ')} mm`;
}

const showStatus = () => (readout.textContent = statusText());

// Picks bubble from all four views.
stage.addEventListener('pick', ({ detail: { ray, point } }) => {
  if (!isMeasuring()) selected = gearbox.intersect(ray)?.part;
  else if (point) measurement.add(point);
  viewport.requestFrame();
  showStatus();
});

measure.addEventListener('click', () => {
  measure.setAttribute('aria-pressed', !isMeasuring());
  if (measurement.isHalfDone) measurement.clear();
  showStatus();
});

function clearMeasurement() {
  measurement.clear();
  showStatus();
}

document.querySelector('#clear').addEventListener('click', clearMeasurement);
addEventListener('keydown', ({ key }) => key === 'Escape' && clearMeasurement());

document.querySelector('#fit').addEventListener('click', () => {
  const bounds = boundsOf(selected ? [selected] : gearbox.parts);
  const isSplit = stage.classList.contains('split');
  const gap = viewport.clientWidth / 20;
  // A single view has the toolbar and the status over it.
  const [top, bottom] = [toolbar, readout].map((box) => (isSplit ? gap : box.offsetHeight + 24));
  viewport.fit(bounds, { padding: [top, gap, bottom], duration: FIT_SECONDS });
  if (isSplit) fitSideViews(sideViews, bounds, FIT_SECONDS);
});

startViewButtons(viewport, toolbar.querySelectorAll('[data-rig]'));
startSideViews(sideViews, boundsOf(gearbox.parts));

fourViews.addEventListener('click', () => {
  fourViews.setAttribute('aria-pressed', stage.classList.toggle('split'));
});

// The field of view is vertical, so an upright screen has to stand further back.
if (viewport.clientWidth < viewport.clientHeight) {
  for (const rig of rigs) rig.setAttribute('radius', rig.radius * 1.4);
}

mountDemo(viewport, [
  { attribute: 'blend', min: 0, max: 2, step: 0.1 },
  { attribute: 'rotate-style', options: ['turntable', 'trackball'], target: rigs[0] },
  { attribute: 'orbit-around', options: ['target', 'surface'], target: rigs[0] },
  { attribute: 'zoom-to', options: ['center', 'cursor'], target: rigs },
  { attribute: 'occlude', target: [...viewport.querySelectorAll('.end')] },
]);

// A turntable keeps the roll that it is given, and no drag of its own would level it.
document.querySelector('[value="turntable"]').addEventListener('change', () => (rigs[0].roll = 0));
