import { Scene } from 'three';
import { CSS2DObject, CSS2DRenderer } from 'three/addons/renderers/CSS2DRenderer.js';
import { mountTurning } from './orbit-controls.js';
import { scatter, SIZE, swaying } from './scene.js';

/** The labels have a scene of their own, so that the WebGL renderer needn't walk over them. */
export function mountMarkers({ count, reach, areMoving }) {
  const renderer = new CSS2DRenderer();
  renderer.setSize(SIZE.width, SIZE.height);
  Object.assign(renderer.domElement.style, { position: 'absolute', top: 0 });
  document.body.append(renderer.domElement);
  const labels = new Scene();
  const places = scatter(count, reach);
  places.forEach((position, textContent) => {
    const label = new CSS2DObject(Object.assign(document.createElement('div'), { textContent }));
    label.position.fromArray(position);
    labels.add(label);
  });
  const sway = swaying(places, (index, x, y, z) => labels.children[index].position.set(x, y, z));
  mountTurning({
    afterRender(camera) {
      if (areMoving) sway();
      renderer.render(labels, camera);
    },
  });
}
