// The three.js scene that each library is given to draw.
import * as THREE from 'three';
import { scatter } from './scene.js';

/** Lit boxes of a few materials, each with a draw call of its own, and all in view. */
export function createMeshes(count) {
  const geometry = new THREE.BoxGeometry(0.03, 0.03, 0.03);
  const materials = ['red', 'green', 'blue'].map(
    (color) => new THREE.MeshLambertMaterial({ color }),
  );
  const meshes = scatter(count).map((position, index) => {
    const mesh = new THREE.Mesh(geometry, materials[index % materials.length]);
    mesh.position.fromArray(position);
    return mesh;
  });
  return new THREE.Scene().add(new THREE.HemisphereLight(), ...meshes);
}
