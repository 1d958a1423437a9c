import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import * as THREE from 'three';
import { syncCamera } from '../../src/three.ts';
import { RED, readCanvas } from '../support/draw.js';
import { near } from '../support/near.js';
import { afterTest, mountStill, record, takeLogs } from '../support/viewport.js';
import { HEIGHT, sceneOf, square, WIDTH } from './support.js';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const triples = (reach) => fc.tuple(...[0, 1, 2].map(() => between(-reach, reach)));
const insets = fc.tuple(fc.nat(40), fc.nat(60), fc.nat(40), fc.nat(60));
const angles = between(-180, 180);

/** How a page may have set its camera up, or a renderer may have changed it. */
const settings = fc.record({
  coordinateSystem: fc.constantFrom(THREE.WebGLCoordinateSystem, THREE.WebGPUCoordinateSystem),
  matrixAutoUpdate: fc.boolean(),
  zoom: between(0.5, 2),
});
const depths = fc.constantFrom('standard', 'zero-to-one', 'reversed');

async function mountSynced(attributes, camera) {
  const children = '<camera-external-layer><canvas></canvas></camera-external-layer>';
  const viewport = await mountStill(attributes, children, WIDTH, HEIGHT);
  const layer = viewport.firstElementChild;
  layer.draw = (frame) => syncCamera(camera, frame);
  viewport.renderFrame();
  return { viewport, layer };
}

function show(viewport, options) {
  Object.assign(viewport, options).jumpTo();
  viewport.renderFrame();
}

function pixelOf([x, y, z = 0], camera) {
  const clip = new THREE.Vector3(x, y, z).project(camera);
  return [((1 + clip.x) * WIDTH) / 2, ((1 - clip.y) * HEIGHT) / 2];
}

/** Also once three has rebuilt the matrices from the camera's properties. */
function expectPixel(point, camera, expected) {
  near(pixelOf(point, camera), expected, 1e-6);
  camera.updateProjectionMatrix();
  camera.updateMatrix();
  camera.updateWorldMatrix(true, false);
  near(pixelOf(point, camera), expected, 1e-6);
}

const CAMERAS = { perspective: THREE.PerspectiveCamera, orthographic: THREE.OrthographicCamera };

describe('syncCamera', () => {
  for (const [projection, Camera] of Object.entries(CAMERAS)) {
    const views = fc.record({
      target: triples(1),
      yaw: angles,
      pitch: between(-89, 89),
      roll: angles,
      radius: between(5, 50),
      fov: between(20, 100),
      aspect: fc.constantFrom('auto', 1),
      far: fc.constantFrom(null, 100),
      inset: insets,
    });

    it(`puts each point on the viewport's pixel (${projection})`, async () => {
      const camera = new Camera();
      const { viewport, layer } = await mountSynced(`projection="${projection}"`, camera);
      const property = fc.property(
        views,
        settings,
        depths,
        triples(1),
        (view, own, depth, point) => {
          Object.assign(camera, own);
          layer.depth = depth;
          show(viewport, view);
          expectPixel(point, camera, viewport.project(point));
        },
      );
      fc.assert(property, { seed: 12, numRuns: 100 });
    });

    it(`does so for a camera whose parents are moved, turned and scaled (${projection})`, async () => {
      const camera = new Camera();
      const outer = new THREE.Group().add(new THREE.Group().add(camera));
      const { viewport } = await mountSynced(`projection="${projection}"`, camera);
      const parents = fc.tuple(triples(9), triples(3), between(0.1, 10));
      const property = fc.property(
        views,
        parents,
        triples(1),
        (view, [place, turn, size], point) => {
          outer.position.set(...place);
          outer.rotation.set(...turn);
          camera.parent.scale.setScalar(size);
          show(viewport, view);
          expectPixel(point, camera, viewport.project(point));
        },
      );
      fc.assert(property, { seed: 12, numRuns: 50 });
    });

    it(`gives a Raycaster the viewport's ray, and the planes their places (${projection})`, async () => {
      const camera = new Camera();
      const view = `projection="${projection}" yaw="30" near="2" far="50" inset="0 0 20 40"`;
      const { viewport } = await mountSynced(view, camera);
      near([camera.near, camera.far], [2, 50]);
      const raycaster = new THREE.Raycaster();
      raycaster.setFromCamera(new THREE.Vector2(0.5, 0.5), camera);
      const { origin, direction } = viewport.rayAt(0.75 * WIDTH, 0.25 * HEIGHT);
      near(raycaster.ray.direction.toArray(), direction);
      near(raycaster.ray.distanceToPoint(new THREE.Vector3(...origin)), 0);
    });
  }

  it('puts each point on its pixel in 2D, with parallax', async () => {
    const camera = new THREE.OrthographicCamera();
    const { viewport, layer } = await mountSynced('mode="2d"', camera);
    const points = fc.tuple(between(-200, 200), between(-200, 200));
    const views = fc.record({
      position: points,
      zoom: between(0.1, 9),
      rotation: angles,
      inset: insets,
    });
    const parallaxes = fc.tuple(between(0, 2), between(0, 2));
    const property = fc.property(
      views,
      settings,
      parallaxes,
      points,
      (view, own, parallax, point) => {
        Object.assign(camera, own);
        layer.parallax = parallax;
        show(viewport, view);
        // A layer is carried along by the share of the camera's way that it doesn't see.
        const carried = point.map(
          (part, axis) => part + view.position[axis] * (1 - parallax[axis]),
        );
        expectPixel(point, camera, viewport.project(carried));
      },
    );
    fc.assert(property, { seed: 12, numRuns: 100 });
  });

  it('culls nothing for being far, in either coordinate system', async () => {
    const camera = new THREE.PerspectiveCamera();
    const { viewport } = await mountSynced('near="0.1"', camera);
    for (const system of [THREE.WebGLCoordinateSystem, THREE.WebGPUCoordinateSystem]) {
      camera.coordinateSystem = system;
      viewport.renderFrame();
      const matrix = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse);
      const frustum = new THREE.Frustum().setFromProjectionMatrix(matrix, system);
      const holds = (z) => frustum.containsPoint(new THREE.Vector3(0, 0, z));
      expect([holds(-1e12), holds(9.89), holds(9.91)]).to.eql([true, true, false]);
    }
  });

  it("shows a 2D world through the page's own renderer", async () => {
    const camera = new THREE.OrthographicCamera();
    const { viewport, layer } = await mountSynced('mode="2d" zoom="2" inset="0 0 0 40"', camera);
    const renderer = new THREE.WebGLRenderer({ canvas: layer.firstElementChild });
    afterTest(() => renderer.dispose());
    renderer.setSize(WIDTH, HEIGHT);
    viewport.renderFrame();
    renderer.render(sceneOf(square(10, 'red', [10, 20, 0], { side: THREE.DoubleSide })), camera);
    const { at, count } = readCanvas(renderer.domElement);
    expect([at(110, 90), at(129, 109), count(RED)]).to.eql([RED, RED, 400]);
  });

  it('refuses the other kind of camera, and leaves it as it was', async () => {
    const camera = new THREE.PerspectiveCamera();
    const { viewport } = await mountSynced('', camera);
    const errors = record(viewport, 'camera-error');
    show(viewport, { projection: 'orthographic', yaw: 90 });
    expect(errors.map(({ message }) => message).join()).to.match(
      /PerspectiveCamera is not the OrthographicCamera/,
    );
    near(camera.position.toArray(), [0, 0, 10]);
    expect(takeLogs()).to.have.length(1);
    expect(() => syncCamera(camera, viewport)).to.throw(TypeError, 'is not the frame');
  });
});
