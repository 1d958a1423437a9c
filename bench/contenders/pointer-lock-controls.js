import { PointerLockControls } from 'three/addons/controls/PointerLockControls.js';
import { createMeshes } from './meshes.js';
import { pacing } from './scene.js';
import { mountScene } from './three.js';

export function mountWalker() {
  const { renderer, camera, render } = mountScene(createMeshes(1000));
  const controls = new PointerLockControls(camera, renderer.domElement);
  const nextStep = pacing();
  renderer.setAnimationLoop(() => {
    controls.moveRight(nextStep());
    render();
  });
}
