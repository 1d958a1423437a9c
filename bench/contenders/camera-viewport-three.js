// Apart from the rest of ours, whose pages do without three.js.
import { ChaseCamera } from 'camera-viewport/core';
import { colliderOf, ViewportControls } from 'camera-viewport/three';
import { mountViewport } from './camera-viewport/create.js';
import { createMeshes } from './meshes.js';
import { FRAME_SECONDS, ORBIT, pacing, SIZE } from './scene.js';
import { mountScene } from './three.js';
import { buildTown, CHASE, checkCollides, HEAD_HEIGHT, STROLL } from './town.js';

export async function mountMeshes({ count }) {
  const { layer } = await mountViewport({ autoRotate: 12 });
  const scene = createMeshes(count);
  layer.replaceWith(Object.assign(document.createElement('camera-three-layer'), { scene }));
}

export async function mountWalker() {
  const { viewport, layer } = await mountViewport({ mode: 'fly', position: [0, 0, ORBIT.radius] });
  const scene = createMeshes(1000);
  const nextStep = pacing();
  const tick = () => viewport.moveBy(nextStep());
  layer.replaceWith(Object.assign(document.createElement('camera-three-layer'), { scene, tick }));
}

/** The app that `orbit-controls.js` has, with only its controls swapped. */
export async function mountOwnLoop({ count }) {
  const { viewport, layer } = await mountViewport(
    { autoRotate: 12 },
    SIZE,
    'camera-external-layer',
  );
  const { renderer, camera, render } = mountScene(createMeshes(count));
  layer.append(renderer.domElement);
  const controls = new ViewportControls(camera, viewport);
  renderer.setAnimationLoop(() => {
    controls.update();
    render();
  });
}

export function chaseFrame() {
  const { radius, pitch, degreesAFrame } = CHASE;
  const subject = { x: 0, y: 0, z: 0 };
  const collider = colliderOf(buildTown());
  const targetOffset = [0, HEAD_HEIGHT, 0];
  const camera = new ChaseCamera({ subject, collider, radius, pitch, targetOffset });
  camera.resize(SIZE.width, SIZE.height);
  function call(index) {
    subject.x = STROLL[index];
    camera.rotateBy(degreesAFrame);
    return camera.step(FRAME_SECONDS[index]);
  }
  checkCollides(call, () => camera.pose.radius);
  return { call };
}
