import { expect } from '@open-wc/testing';
import * as THREE from 'three';
import { Line2 } from 'three/addons/lines/Line2.js';
import { colliderOf } from '../../src/three.ts';
import { picture } from '../support/draw.js';
import { near } from '../support/near.js';
import { at, mountThree, sceneOf, square } from './support.js';

const DOWN_Z = { origin: [0.1, 0.2, 10], direction: [0, 0, -1] };
const pixelOf = (viewport) => picture(viewport).at(80, 60);
const squareAt = (z, options) => square(4, 'red', [0, 0, z], options);

describe('colliderOf', () => {
  it('finds the nearest mesh within reach, where it is now', () => {
    const group = at(new THREE.Group().add(squareAt(1), squareAt(3), squareAt(2)), 0, 0, 1);
    const scene = sceneOf(group);
    const collider = colliderOf(group);
    near(collider(DOWN_Z, Infinity), 6);
    expect(collider(DOWN_Z, 5.9)).to.equal(null);
    scene.position.z = 2;
    near(collider(DOWN_Z, 100), 4);
  });

  it('leaves out what is ignored, hidden or no mesh', () => {
    const avatar = new THREE.Group().add(squareAt(9));
    const hidden = Object.assign(new THREE.Group().add(squareAt(8)), { visible: false });
    const points = new THREE.Points(squareAt(0).geometry.scale(0.1, 0.1, 1));
    const others = [points, new THREE.Sprite(), new Line2(), squareAt(7, { visible: false })];
    const scene = sceneOf(avatar, hidden, ...others, squareAt(-1));
    near(colliderOf(scene, { ignore: [avatar] })(DOWN_Z, 100), 11);
  });

  it('finds the instances of an instanced mesh', () => {
    const mesh = new THREE.InstancedMesh(new THREE.BoxGeometry(), squareAt(0).material, 2);
    mesh.setMatrixAt(1, new THREE.Matrix4().makeTranslation(0, 0, 4));
    near(colliderOf(mesh)(DOWN_Z, 100), 5.5);
  });

  it('names what is not an object of three.js', () => {
    expect(() => colliderOf(undefined)).to.throw(/the object is undefined, not a three.js/);
    expect(() => colliderOf(sceneOf(), { ignore: sceneOf() })).to.throw(/ignore is not an array/);
    expect(() => colliderOf(sceneOf(), { ignore: [null] })).to.throw(/item of ignore is null/);
  });

  it('keeps the target in the picture', async () => {
    const wall = at(
      new THREE.Mesh(new THREE.BoxGeometry(50, 50, 1), squareAt(0).material),
      0,
      0,
      5,
    );
    const scene = sceneOf(square(1, 'lime'), wall);
    const { viewport } = await mountThree('samples="0"', { scene });
    expect(pixelOf(viewport)).to.eql([255, 0, 0, 255]);
    viewport.collider = colliderOf(scene);
    expect(pixelOf(viewport)).to.eql([0, 255, 0, 255]);
    near(viewport.pose.radius, 4.3);
  });
});
