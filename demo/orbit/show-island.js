import { vec3 } from 'gl-matrix';
import { createLitModel } from '../shared/lit-model.js';
import { buildIsland } from './island.js';

/** Draws the island in a viewport's layer, and pins its marker to whatever a click's ray hits. */
export function showIsland(viewport, onPick) {
  const layer = viewport.querySelector('camera-layer');
  const marker = viewport.querySelector('camera-marker');
  const island = buildIsland();
  let scene;
  let selected;

  layer.setup = (gl) => {
    scene = createLitModel(gl, island, { sun: [-0.45, 0.75, 0.7], reach: 7.5 });
    return scene.dispose;
  };
  layer.draw = (frame) => scene.draw(frame, selected);

  viewport.addEventListener('pick', ({ detail: { ray } }) => {
    const hit = island.intersect(ray);
    selected = hit?.part;
    marker.hidden = !hit;
    const point = hit && vec3.scaleAndAdd([], ray.origin, ray.direction, hit.distance);
    if (hit) {
      marker.setAttribute('position', point.map((part) => part.toFixed(2)).join(' '));
      marker.firstElementChild.textContent = hit.part.name;
    }
    viewport.requestFrame();
    onPick?.(ray, selected, point);
  });
}
