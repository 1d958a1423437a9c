import { Scene } from 'three';
import { CSS2DObject, CSS2DRenderer } from 'three/addons/renderers/CSS2DRenderer.js';
import { mountTurning } from './orbit-controls.js';
import { scatter, SIZE } from './scene.js';

/** The labels have a scene of their own, so that the WebGL renderer needn't walk over them. */
export function mountMarkers({ count, reach }) {
  const renderer = new CSS2DRenderer();
  renderer.setSize(SIZE.width, SIZE.height);
  Object.assign(renderer.domElement.style, { position: 'absolute', top: 0 });
  document.body.append(renderer.domElement);
  const labels = new Scene();
  scatter(count, reach).forEach((position, textContent) => {
    const label = new CSS2DObject(Object.assign(document.createElement('div'), { textContent }));
    label.position.fromArray(position);
    labels.add(label);
  });
  mountTurning({ afterRender: (camera) => renderer.render(labels, camera) });
}
