import CameraControls from 'camera-controls';
import * as THREE from 'three';
import { alternating, FRAME_SECONDS, RADIANS } from './scene.js';
import { createCamera, matrixUpdater, mountCanvas, mountScene } from './three.js';
import { buildTown, CHASE, checkCollides, HEAD_HEIGHT, STROLL } from './town.js';

CameraControls.install({ THREE });

const createControls = () => new CameraControls(createCamera(), mountCanvas());

export function easingFrame() {
  // So slow that one move lasts a whole round.
  const controls = Object.assign(createControls(), { smoothTime: 15 });
  const updateMatrices = matrixUpdater(controls.camera);
  const nextShare = alternating();
  return {
    prepare() {
      const share = nextShare();
      controls.rotate(90 * RADIANS * share, 20 * RADIANS * share, true);
      controls.truck(2.8 * share, 1.4 * share, true);
      // It never rests here, so the listeners behind each move's promise would pile up.
      controls.dispatchEvent({ type: 'rest' });
    },
    call(index) {
      const moved = controls.update(FRAME_SECONDS[index]);
      updateMatrices();
      return moved;
    },
  };
}

export function chaseFrame() {
  const controls = Object.assign(createControls(), { colliderMeshes: [buildTown()] });
  const updateMatrices = matrixUpdater(controls.camera);
  const target = new THREE.Vector3();
  controls.distance = CHASE.radius;
  controls.polarAngle = (90 - CHASE.pitch) * RADIANS;
  function call(index) {
    // Not eased, which is the cheapest way: an eased move would add a listener in each frame.
    controls.moveTo(STROLL[index], HEAD_HEIGHT, 0);
    controls.azimuthAngle += CHASE.degreesAFrame * RADIANS;
    controls.update(FRAME_SECONDS[index]);
    updateMatrices();
    return true;
  }
  checkCollides(call, () => controls.camera.position.distanceTo(controls.getTarget(target)));
  return { call };
}

export function startTurn(degrees) {
  const controls = createControls();
  controls.rotate(degrees * RADIANS, 0, true);
  return { frame: (dt) => controls.update(dt), degrees: () => controls.azimuthAngle / RADIANS };
}

/** The loop of its README: it always runs, and renders only after a change. */
export function mountApp() {
  const { renderer, camera, render } = mountScene();
  const controls = new CameraControls(camera, renderer.domElement);
  const timer = new THREE.Timer();
  let turnRate = 0;
  const frame = () => {
    const dt = timer.update().getDelta();
    if (turnRate) controls.azimuthAngle += turnRate * dt;
    if (controls.update(dt)) render();
    requestAnimationFrame(frame);
  };
  frame();
  return { keepMoving: () => void (turnRate = 12 * RADIANS) };
}
