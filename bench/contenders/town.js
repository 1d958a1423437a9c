// A scene for cameras to collide with, and a way through it.
import * as THREE from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { acceleratedRaycast, MeshBVH } from 'three-mesh-bvh';
import { CALLS } from './scene.js';

/** Ten by ten pillars of 2,000 triangles each, in one mesh. */
const PILLARS = { across: 10, gap: 6, radius: 1, height: 8, sides: 40, storeys: 25 };

/** The camera circles a subject's head, from far enough away that pillars come between. */
export const CHASE = { radius: 10, pitch: 15, degreesAFrame: 0.5 };

export function buildTown() {
  const { across, gap, radius, height, sides, storeys } = PILLARS;
  const place = (index) => gap * (index - (across - 1) / 2);
  const pillars = Array.from({ length: across ** 2 }, (_, index) =>
    new THREE.CylinderGeometry(radius, radius, height, sides, storeys, true).translate(
      place(index % across),
      height / 2,
      place(Math.floor(index / across)),
    ),
  );
  const mesh = new THREE.Mesh(mergeGeometries(pillars));
  mesh.geometry.boundsTree = new MeshBVH(mesh.geometry);
  mesh.raycast = acceleratedRaycast;
  return mesh;
}

/** The subject's x in each call, up and down the middle street at head height. */
export const STROLL = Array.from(
  { length: CALLS },
  (_, index) => 20 * Math.sin((2 * Math.PI * index) / CALLS),
);
export const HEAD_HEIGHT = 1.6;

/** Throws unless a camera is pulled in often, and free often, so that both are in its figure. */
export function checkCollides(frame, distance) {
  let pulled = 0;
  for (let index = 0; index < CALLS; index++) {
    frame(index);
    if (distance() < 0.8 * CHASE.radius) pulled++;
  }
  if (pulled < 0.1 * CALLS || pulled > 0.9 * CALLS) {
    throw new Error(`A pillar was in the way in ${pulled} of ${CALLS} frames.`);
  }
}
