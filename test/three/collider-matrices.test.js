import { expect } from '@open-wc/testing';
import * as THREE from 'three';
import { colliderOf } from '../../src/three.ts';
import { picture, RED } from '../support/draw.js';
import { near } from '../support/near.js';
import { at, mountThree, sceneOf, square } from './support.js';

const downZ = (x) => ({ origin: [x + 0.1, 0.2, 10], direction: [0, 0, -1] });

/** A red square on one bone, bound at the origin as a loader does, in a group at x = 20. */
function skinnedScene(placeOfBone) {
  const { geometry, material } = square(2, 'red');
  const perVertex = (values) => Array(4).fill(values).flat();
  geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(perVertex([0, 0, 0, 0]), 4));
  geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(perVertex([1, 0, 0, 0]), 4));
  const mesh = new THREE.SkinnedMesh(geometry, material);
  const bone = new THREE.Bone();
  const group = new THREE.Group();
  if (placeOfBone === 'before') group.add(bone, mesh);
  else if (placeOfBone === 'after') group.add(mesh, bone);
  else group.add(mesh.add(bone));
  mesh.bind(new THREE.Skeleton([bone]));
  return sceneOf(at(group, 20, 0, 0));
}

describe('colliderOf a skinned mesh that has not been drawn', () => {
  for (const placeOfBone of ['inside', 'before', 'after']) {
    it(`hits it, and leaves it to be drawn (its bone ${placeOfBone} it)`, async () => {
      const scene = skinnedScene(placeOfBone);
      const collider = colliderOf(scene);
      const first = collider(downZ(20), 100);
      const { viewport } = await mountThree('target="20 0 0" samples="0"', { scene });
      expect(picture(viewport).at(80, 60)).to.eql(RED);
      near([first, collider(downZ(20), 100)], [10, 10]);
      expect(collider(downZ(0), 100)).to.equal(null);
    });
  }
});

describe('colliderOf a child with matrixAutoUpdate off', () => {
  for (const root of ['scene', 'group', 'child']) {
    it(`hits it where its group has moved it to (given the ${root})`, () => {
      const child = square(2, 'red', [0, 0, 1]);
      child.updateMatrix();
      child.matrixAutoUpdate = false;
      const group = new THREE.Group().add(child);
      const scene = sceneOf(group);
      scene.updateMatrixWorld();
      const collider = colliderOf({ scene, group, child }[root]);
      near(collider(downZ(0), 100), 9);
      group.position.x = 20;
      expect(collider(downZ(0), 100)).to.equal(null);
      near(collider(downZ(20), 100), 9);
    });
  }
});
