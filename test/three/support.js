// A three.js layer, and a plain renderer to compare it with.
import { expect } from '@open-wc/testing';
import * as THREE from 'three';
import '../../src/three.ts';
import { hideExtension, picture, readCanvas } from '../support/draw.js';
import { afterTest, mountStill } from '../support/viewport.js';

export const WIDTH = 160;
export const HEIGHT = 120;
export const LAYER = '<camera-three-layer></camera-three-layer>';

const DEPTHS = {
  reversed: '',
  'reversed without EXT_clip_control': '',
  standard: 'depth="standard"',
};

/** Declares a suite for each kind of depth, and gives it the viewport's attribute for that. */
export function forEachDepth(title, suite) {
  for (const [name, attribute] of Object.entries(DEPTHS)) {
    describe(`${title}, depth ${name}`, () => {
      beforeEach(() => name.includes('EXT') && afterTest(hideExtension('EXT_clip_control')));
      suite(attribute);
    });
  }
}

/** A small viewport whose frames the test runs, with these properties on its three.js layer. */
export async function mountThree(attributes, properties, children = LAYER) {
  const viewport = await mountStill(attributes, children, WIDTH, HEIGHT);
  const layer = Object.assign(viewport.querySelector('camera-three-layer'), properties);
  return { viewport, layer };
}

export function sceneOf(...objects) {
  const scene = new THREE.Scene();
  for (const object of objects) scene.add(object);
  return scene;
}

export function at(object, ...position) {
  object.position.set(...position);
  return object;
}

/** An unlit square that faces +z. */
export function square(side, color, position = [0, 0, 0], options = {}) {
  const material = new THREE.MeshBasicMaterial({ color, ...options });
  return at(new THREE.Mesh(new THREE.PlaneGeometry(side, side), material), ...position);
}

export const EYE = [3, 4, 8];
export const VIEW = `position="${EYE.join(' ')}" near="0.5" samples="0"`;

/** The camera that `VIEW` describes, built by three alone. */
export function plainCamera(projection = 'perspective') {
  const aspect = WIDTH / HEIGHT;
  const half = Math.hypot(...EYE) * Math.tan(Math.PI / 8);
  const camera =
    projection === 'perspective'
      ? new THREE.PerspectiveCamera(45, aspect, 0.5, 1e7)
      : new THREE.OrthographicCamera(-half * aspect, half * aspect, half, -half, 0.5, 1000);
  at(camera, ...EYE).lookAt(0, 0, 0);
  return camera;
}

/** What a `WebGLRenderer` with a canvas of its own makes of the layer's properties. */
export function plainPicture({ scene, configure, renderScene }, camera, pixelRatio = 1) {
  const renderer = new THREE.WebGLRenderer({ alpha: true });
  renderer.setDrawingBufferSize(WIDTH, HEIGHT, pixelRatio);
  configure?.(renderer);
  // Twice, because until it has rendered, a renderer clears to opaque black whatever its alpha.
  for (let frame = 0; frame < 2; frame++) {
    if (renderScene) renderScene(renderer, scene, camera);
    else renderer.render(scene, camera);
  }
  const result = readCanvas(renderer.domElement);
  renderer.dispose();
  renderer.forceContextLoss();
  return result;
}

/** The share of pixels in which some channel differs by more than 2 of 255. */
export function difference(one, other) {
  expect([one.width, one.height]).to.eql([other.width, other.height]);
  let differing = 0;
  for (let start = 0; start < one.data.length; start += 4) {
    const gap = (channel) => Math.abs(one.data[start + channel] - other.data[start + channel]);
    if (Math.max(gap(0), gap(1), gap(2), gap(3)) > 2) differing++;
  }
  return differing / (one.width * one.height);
}

/** Allows for a few pixels on edges, where the last bit of a matrix decides. */
export function expectSame(viewport, expected) {
  expect(difference(picture(viewport), expected), 'share of differing pixels').to.be.below(0.001);
  expect(viewport.gl.getError()).to.equal(0);
}
