// What both of three.js's controls leave to three.js.
import * as THREE from 'three';
import { DEPTH, ORBIT, PIXEL_X, PIXEL_Y, RADIANS, SIZE } from './scene.js';

export function createCamera() {
  const camera = new THREE.PerspectiveCamera(ORBIT.fov, SIZE.width / SIZE.height);
  camera.position.z = ORBIT.radius;
  return camera;
}

export function mountCanvas() {
  return document.body.appendChild(Object.assign(document.createElement('canvas'), SIZE));
}

/** The least work that brings four matrices up to date: the projection is kept, none inverted. */
export function matrixUpdater(camera) {
  const [viewProjection, inverse] = [new THREE.Matrix4(), new THREE.Matrix4()];
  return () => {
    camera.updateMatrixWorld();
    viewProjection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    inverse.multiplyMatrices(camera.matrixWorld, camera.projectionMatrixInverse);
  };
}

function toPixel(point, camera) {
  point.project(camera);
  point.x = ((1 + point.x) * SIZE.width) / 2;
  point.y = ((1 - point.y) * SIZE.height) / 2;
  return point;
}

const pixelOf = (point, camera) =>
  toPixel(new THREE.Vector3(...point), camera)
    .toArray()
    .slice(0, 2);

/** A scene, empty by default, multisampled as the element is. */
export function mountScene(scene = new THREE.Scene()) {
  const renderer = new THREE.WebGLRenderer({ canvas: mountCanvas(), antialias: true });
  const camera = createCamera();
  const render = () => renderer.render(scene, camera);
  render();
  return { renderer, camera, render };
}

function askew(offset = 0) {
  const camera = createCamera();
  camera.position.setFromSphericalCoords(ORBIT.radius, 70 * RADIANS, 30 * RADIANS);
  camera.lookAt(0, 0, 0);
  camera.position.addScalar(offset);
  camera.updateMatrixWorld();
  return camera;
}

function rayCaster(camera) {
  const [raycaster, pointer] = [new THREE.Raycaster(), new THREE.Vector2()];
  return (x, y) => {
    pointer.set((2 * x) / SIZE.width - 1, 1 - (2 * y) / SIZE.height);
    raycaster.setFromCamera(pointer, camera);
    return raycaster.ray;
  };
}

export function ray() {
  const rayAt = rayCaster(askew());
  return { call: (index) => rayAt(PIXEL_X[index], PIXEL_Y[index]) };
}

export function orbitPicker(offset) {
  const camera = askew(offset);
  const rayAt = rayCaster(camera);
  return {
    pick: (x, y) => rayAt(x, y).at(ORBIT.radius, new THREE.Vector3()).toArray(),
    project: (point) => pixelOf(point, camera),
  };
}

export function wallDrawer({ floatTarget, ...parameters }) {
  const { near, far, pixels } = DEPTH;
  const renderer = new THREE.WebGLRenderer(parameters);
  renderer.setSize(pixels, pixels);
  if (floatTarget) {
    const depthTexture = new THREE.DepthTexture(pixels, pixels, THREE.FloatType);
    renderer.setRenderTarget(new THREE.WebGLRenderTarget(pixels, pixels, { depthTexture }));
  }
  const camera = new THREE.PerspectiveCamera(ORBIT.fov, 1, near, far);
  const meshes = [0, 1].map((renderOrder) =>
    Object.assign(new THREE.Mesh(new THREE.PlaneGeometry(2, 2)), { renderOrder }),
  );
  const scene = new THREE.Scene().add(...meshes);
  const gl = renderer.getContext();
  return (walls) => {
    walls.forEach(({ distance, color }, index) => {
      meshes[index].position.z = -distance;
      meshes[index].scale.setScalar(distance);
      meshes[index].material.color.fromArray(color.map((byte) => byte / 255));
    });
    renderer.render(scene, camera);
    const bytes = new Uint8Array(4 * pixels * pixels);
    gl.readPixels(0, 0, pixels, pixels, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return bytes;
  };
}
