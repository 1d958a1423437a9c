// Matching another camera.
import { expect } from '@open-wc/testing';
import { Group, OrthographicCamera, PerspectiveCamera, Quaternion, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { ChaseCamera, FlyCamera, LookCamera, OrbitCamera } from '../../src/core.ts';
import { casesOf, dice } from '../support/any-options.js';
import { started } from '../support/cameras.js';
import { near } from '../support/near.js';
import { mountStill } from '../support/viewport.js';

/** Compares where an 800 × 600 camera of ours and one of three's show points in front of them. */
function expectSamePicture(camera, other, tolerance) {
  other.updateWorldMatrix(true, false);
  for (const [x, y, depth] of [
    [0, 0, 0.5],
    [0.9, -0.8, 0.9],
    [-1, 1, 0.2],
  ]) {
    const point = new Vector3(x, y, depth).applyMatrix4(other.projectionMatrixInverse);
    point
      .applyQuaternion(other.getWorldQuaternion(new Quaternion()))
      .add(other.getWorldPosition(new Vector3()));
    near(camera.project(point.toArray()), [400 + 400 * x, 300 - 300 * y], tolerance);
  }
}

const HALF = Math.fround(Math.SQRT1_2);
const GLTF = {
  asset: { version: '2.0' },
  scenes: [{ nodes: [0, 1, 2, 4] }],
  cameras: [0.5, 1.2].map((yfov) => ({
    type: 'perspective',
    perspective: { yfov, aspectRatio: 4 / 3, znear: 1, zfar: 99 },
  })),
  nodes: [
    {
      name: 'rolled',
      camera: 0,
      translation: [1, 2, 8],
      rotation: [0.1, 0.3, 0.5, Math.sqrt(0.65)],
    },
    { name: 'top-down', camera: 1, translation: [0, 20, 0], rotation: [-HALF, 0, 0, HALF] },
    { name: 'crane', children: [3], translation: [5, 0, 0], rotation: [0, HALF, 0, HALF] },
    { name: 'on the crane', camera: 0, translation: [0, 3, 4], rotation: [HALF, 0, 0, HALF] },
    { name: 'upside down', camera: 1, matrix: [-1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1, 0, 3, 4, 5, 1] },
  ],
};

describe('poseFrom', () => {
  for (const up of ['y', 'z']) {
    it(`matches the cameras of a glTF file within 0.01 px, with ${up} up`, async () => {
      const viewport = await mountStill(`up="${up}" radius="7"`);
      const { scene } = await new GLTFLoader().parseAsync(JSON.stringify(GLTF), '');
      const cameras = scene.getObjectsByProperty('isCamera', true);
      expect(cameras).to.have.length(4);
      for (const other of cameras) {
        const before = viewport.pose;
        const pose = viewport.poseFrom(other);
        expect(viewport.pose).to.eql(before);
        viewport.jumpTo(pose);
        expectSamePicture(viewport, other, 0.01);
        expect(viewport.radius).to.equal(7);
      }
    });
  }

  it('gives the same pose for each form of source, and `quaternion` gives the turn back', () => {
    for (let seed = 0; seed < casesOf(40); seed++) {
      const { between, oneOf } = dice(seed);
      const camera = started(oneOf([OrbitCamera, FlyCamera, ChaseCamera, LookCamera]), {
        up: oneOf(['y', 'z']),
        yaw: 700,
      });
      const other = new PerspectiveCamera(between(10, 100), 4 / 3, 1, 99);
      other.position.set(between(-9, 9), between(-9, 9), between(-9, 9));
      other.quaternion.fromArray([0, 0, 0, 0].map(() => between(-1, 1))).normalize();
      other.scale.setScalar(3);
      other.updateMatrix();
      const { position, quaternion, matrix, fov } = other;
      const doubled = quaternion.toArray().map((part) => 2 * part);
      for (const source of [
        other,
        { position, quaternion, fov },
        { position: [...position], quaternion: doubled, fov },
        { matrix: matrix.elements, fov },
      ]) {
        camera.jumpTo({ zoom: 2, pitch: 5 });
        camera.jumpTo(camera.poseFrom(source));
        expectSamePicture(camera, other, 1e-6);
        near(Math.abs(quaternion.dot(new Quaternion(...camera.quaternion))), 1, 1e-12);
      }
    }
  });

  it('keeps the zoom without a fov, and turns a top-down view by its yaw', () => {
    const pose = started(OrbitCamera, { zoom: 3 }).poseFrom({
      position: [0, 20, 0],
      quaternion: [-0.5, 0.5, 0.5, 0.5],
    });
    near(Object.values(pose).flat(), [0, 20, 0, 0, 10, 0, 10, 90, 90, 0, 3]);
  });

  it('matches an orthographic camera, off centre, zoomed and in a group', () => {
    const other = new OrthographicCamera(-1, 7, 5, -1, 1, 50);
    new Group().add(other).rotation.set(0.3, 0.4, 0.5);
    other.zoom = 1.5;
    other.updateProjectionMatrix();
    for (const orthoSize of ['auto', 9]) {
      const camera = started(OrbitCamera, { projection: 'orthographic', orthoSize });
      camera.jumpTo(camera.poseFrom(other));
      expectSamePicture(camera, other, 1e-6);
    }
  });

  it('refuses a bad source with its cause', async () => {
    const viewport = await mountStill();
    const scaled = (x) => [x, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
    for (const [source, cause] of [
      [null, /^source: null is not a three.js camera/],
      [{ position: [0, 0, 0], quaternion: [0, 0, 0, 0] }, /^source.quaternion: .* not all 0/],
      [{ position: [0, NaN, 0], quaternion: [0, 0, 0, 1] }, /^source.position: \[0,NaN,0\]/],
      [{ matrix: scaled(0) }, /^source.matrix: .* It is singular/],
      [{ matrix: scaled(-1) }, /It is mirrored/],
      [{ matrix: scaled(NaN) }, /^source.matrix: \[NaN/],
      [{ matrix: scaled(1), fov: 180 }, /^source.fov: 180/],
      [new OrthographicCamera(), /Set projection="orthographic"/],
    ]) {
      expect(() => viewport.poseFrom(source)).to.throw(cause);
    }
    viewport.mode = '2d';
    expect(() => viewport.poseFrom({ matrix: scaled(1) })).to.throw('needs a 3D mode');
  });
});
