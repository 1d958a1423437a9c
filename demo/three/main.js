import 'camera-viewport/modes/orbit';
import 'camera-viewport/elements/camera-marker';
import 'camera-viewport/three';
import { Raycaster, Vector3 } from 'three';
import { mountDemo } from '../shared/shell.js';
import { createOrreryFile } from './orrery.js';
import { nameOfPart, readModel } from './read-model.js';
import { Studio } from './studio.js';

const viewport = document.querySelector('camera-viewport');
const layer = document.querySelector('camera-three-layer');
const marker = document.querySelector('camera-marker');
const chooser = document.querySelector('[type=file]');
const status = document.querySelector('[role=status]');
const problem = document.querySelector('[role=alert]');

const studio = new Studio();
layer.scene = studio.scene;
layer.configure = studio.configure;

let shown = null;
let latestFiles = null;

function fit(duration) {
  if (!shown) return;
  const { bounds } = shown;
  viewport.fit([...bounds.min, ...bounds.getSize(new Vector3())], { padding: 12, duration });
}

function show(loaded) {
  const { name, model, bounds } = (shown = loaded);
  studio.show(model, bounds);
  // Models come in any unit, so the limits follow the size.
  const size = bounds.min.distanceTo(bounds.max);
  const limits = { near: size / 500, 'min-radius': size / 100, 'max-radius': size * 20 };
  for (const [attribute, value] of Object.entries(limits)) {
    viewport.setAttribute(attribute, Number(value.toPrecision(3)));
  }
  fit(0);
  viewport.home = viewport.camera.goal;
  viewport.jumpTo();
  viewport.requestFrame();
  marker.hidden = true;
  status.textContent = name;
}

async function open(files) {
  if (!files.length) return;
  latestFiles = files;
  problem.textContent = '';
  status.textContent = 'Reading…';
  try {
    const loaded = await readModel(files);
    // A small file can overtake a large one that was given before it.
    if (files === latestFiles) show(loaded);
  } catch (error) {
    if (files !== latestFiles) return;
    problem.textContent = error.message;
    status.textContent = shown?.name ?? 'No model';
  }
}

viewport.addEventListener('pick', ({ detail: { ray } }) => {
  const raycaster = new Raycaster(new Vector3(...ray.origin), new Vector3(...ray.direction));
  raycaster.camera = layer.camera;
  const [hit] = shown ? raycaster.intersectObject(shown.model) : [];
  marker.hidden = !hit;
  if (!hit) return;
  marker.setAttribute(
    'position',
    hit.point
      .toArray()
      .map((part) => Number(part.toPrecision(7)))
      .join(' '),
  );
  marker.firstElementChild.textContent = nameOfPart(hit.object) || shown.name;
});

document.querySelector('#fit').addEventListener('click', () => fit(0.6));
document.querySelector('#open').addEventListener('click', () => chooser.click());
chooser.addEventListener('change', () => {
  open([...chooser.files]);
  // Otherwise choosing the same file again would not count as a change.
  chooser.value = '';
});

for (const type of ['dragover', 'dragleave', 'drop']) {
  document.addEventListener(type, (event) => {
    event.preventDefault();
    document.body.classList.toggle('dropping', type === 'dragover');
    if (type === 'drop') open([...event.dataTransfer.files]);
  });
}

mountDemo(viewport, [
  { attribute: 'projection', options: ['perspective', 'orthographic'] },
  { attribute: 'fov', min: 15, max: 90 },
  { attribute: 'auto-rotate', min: 0, max: 60, step: 5 },
  { attribute: 'orbit-around', options: ['target', 'surface'] },
  { attribute: 'depth', options: ['reversed', 'standard'] },
]);

const orrery = await createOrreryFile();
document.querySelector('#download').href = URL.createObjectURL(orrery);
if (!latestFiles) open([orrery]);
