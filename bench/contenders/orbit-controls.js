import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { createMeshes } from './meshes.js';
import { alternating, FRAME_SECONDS, RADIANS } from './scene.js';
import { createCamera, matrixUpdater, mountCanvas, mountScene } from './three.js';

function createControls(options) {
  const controls = new OrbitControls(createCamera(), mountCanvas());
  return Object.assign(controls, { enableDamping: true }, options);
}

export function easingFrame() {
  // So slow that one move lasts a whole round.
  const controls = createControls({ dampingFactor: 0.0005 });
  const updateMatrices = matrixUpdater(controls.object);
  const nextShare = alternating();
  return {
    prepare() {
      const share = nextShare();
      controls.rotateLeft(90 * RADIANS * share);
      controls.rotateUp(20 * RADIANS * share);
      controls.pan(200 * share, 100 * share);
    },
    call(index) {
      // update() reports only moves above a threshold, but does all of its work for any.
      const before = controls.object.position.x;
      controls.update(FRAME_SECONDS[index]);
      updateMatrices();
      return controls.object.position.x !== before;
    },
  };
}

export function startTurn(degrees) {
  const controls = createControls();
  controls.rotateLeft(-degrees * RADIANS);
  return {
    frame: (dt) => controls.update(dt),
    degrees: () => controls.getAzimuthalAngle() / RADIANS,
  };
}

/** Turns as fast as the element does, 12° a second. */
export function mountTurning({ scene, afterRender }) {
  const { renderer, camera, render } = mountScene(scene);
  const controls = new OrbitControls(camera, renderer.domElement);
  Object.assign(controls, { enableDamping: true, autoRotate: true });
  renderer.setAnimationLoop(() => {
    controls.update();
    render();
    afterRender?.(camera);
  });
}

export const mountMeshes = ({ count }) => mountTurning({ scene: createMeshes(count) });

export const mountOwnLoop = mountMeshes;

/** Damping needs a loop. Without it, the manual advises rendering on `change`. */
export function mountApp({ onDemand }) {
  const { renderer, camera, render } = mountScene();
  const controls = new OrbitControls(camera, renderer.domElement);
  if (onDemand) {
    controls.addEventListener('change', render);
  } else {
    controls.enableDamping = true;
    renderer.setAnimationLoop(() => {
      controls.update();
      render();
    });
  }
  return { keepMoving: () => void (controls.autoRotate = true) };
}
