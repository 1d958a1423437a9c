// A rangefinder camera, in centimetres. It stands on y = 0 and looks along +z.
import * as THREE from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
import { leatherGrain, lettering, roundFace, screenPicture } from './faces.js';

const QUARTER = Math.PI / 2;
const WIDTH = 13.6;
const HALF_DEPTH = 1.8;
const TOP = 7.6;

const standard = (color, metalness, roughness, more) =>
  new THREE.MeshStandardMaterial({ color, metalness, roughness, ...more });
const decal = (map) => standard('#fff', 0, 0.7, { map, transparent: true, depthWrite: false });

const shell = standard('#a4a8b0', 1, 0.36);
const leather = standard('#000', 0, 0.58, { bumpMap: leatherGrain(), bumpScale: 1.2 });
const steel = standard('#d8dade', 1, 0.22);
const black = standard('#17181c', 0.6, 0.38);
const glass = standard('#1d2f5c', 1, 0.06);
const amber = standard('#ff9a2e', 0.3, 0.3);

const FINISHES = {
  tan: { shell: '#a4a8b0', leather: '#6b3a20' },
  moss: { shell: '#bfa572', leather: '#1f3d30' },
  night: { shell: '#5b5f69', leather: '#141519' },
};

export function setFinish(name) {
  shell.color.set(FINISHES[name].shell);
  leather.color.set(FINISHES[name].leather);
}

function mesh(geometry, material, x = 0, y = 0, z = 0) {
  const made = new THREE.Mesh(geometry, material);
  made.position.set(x, y, z);
  return made;
}

function group(place, ...children) {
  const made = new THREE.Group().add(...children);
  made.position.set(...place);
  return made;
}

/** A slice of the body, which has round ends. */
function slab(bottom, top, material, bevel) {
  const [reach, radius] = [WIDTH / 2 - HALF_DEPTH, HALF_DEPTH - 0.12];
  const outline = new THREE.Shape()
    .absarc(reach, 0, radius, -QUARTER, QUARTER)
    .absarc(-reach, 0, radius, QUARTER, -QUARTER);
  const geometry = new THREE.ExtrudeGeometry(outline, {
    depth: top - bottom - 2 * bevel,
    bevelSize: bevel,
    bevelThickness: bevel,
    curveSegments: 24,
  });
  return mesh(toCreasedNormals(geometry.rotateX(-QUARTER), 0.3), material, 0, bottom + bevel, 0);
}

/** An upright cylinder. With `ridges`, its side is knurled. */
function drum(radius, bottom, top, material, ridges = 0) {
  const sides = 2 * ridges || 64;
  const geometry = new THREE.CylinderGeometry(radius, radius, top - bottom, sides);
  if (!ridges) return mesh(geometry, material, 0, (bottom + top) / 2);
  const { position } = geometry.attributes;
  for (let index = 0; index < position.count; index++) {
    const [x, z] = [position.getX(index), position.getZ(index)];
    const isGroove = Math.round((Math.atan2(x, z) / Math.PI) * ridges) % 2;
    const scale = isGroove ? 1 - 0.04 / radius : 1;
    position.setX(index, x * scale).setZ(index, z * scale);
  }
  const faceted = geometry.toNonIndexed();
  faceted.computeVertexNormals();
  return mesh(faceted, material, 0, (bottom + top) / 2);
}

const lying = (geometry) => geometry.rotateX(-QUARTER);
const hoop = (radius, tube, y, material) =>
  mesh(lying(new THREE.TorusGeometry(radius, tube, 8, 64)), material, 0, y);
const face = (radius, y, map) =>
  mesh(lying(new THREE.CircleGeometry(radius, 64)), standard('#fff', 0, 0.6, { map }), 0, y);
const tablet = (width, height, material, ...place) =>
  mesh(new RoundedBoxGeometry(width, height, 0.24, 2, 0.1), material, ...place);

/** Turns something that was built upright to point forward (1) or back (-1). */
const pointing = (way, object) => object.rotateX(way * QUARTER);

function buildLens() {
  const stops = lettering(['1.4', '2', '2.8', '4', '5.6', '8', '11', '16'], '#eee', 1600);
  const scale = new THREE.CylinderGeometry(2.36, 2.36, 0.5, 32, 1, true, Math.PI - 1.3, 2.6);
  const name = roundFace([...'VESPER  1:1.4 / 35 mm'], { step: 7, size: 62, radius: 440 });
  const element = new THREE.SphereGeometry(1.52, 48, 12, 0, 2 * Math.PI, 0, QUARTER);
  const parts = [
    drum(2.65, 0, 0.35, steel),
    drum(2.4, 0.35, 0.9, black),
    drum(2.52, 0.9, 2.1, black, 70),
    drum(2.35, 2.1, 2.9, black),
    mesh(scale, decal(stops), 0, 2.5),
    drum(2.42, 2.9, 3.25, shell, 90),
    drum(2.25, 3.25, 3.8, black),
    hoop(2.18, 0.1, 3.85, shell),
    face(2.1, 3.81, name),
    hoop(1.54, 0.05, 3.82, black),
    mesh(element.scale(1, 0.28, 1), glass, 0, 3.8),
    hoop(1.05, 0.012, 4.11, standard('#7a55c8', 1, 0.2)),
    hoop(0.6, 0.012, 4.19, standard('#3f9f9a', 1, 0.2)),
  ];
  return pointing(1, group([0.5, 3.4, HALF_DEPTH - 0.1], ...parts));
}

function buildControls() {
  const speeds = ['1', '4', '15', '60', 'A', '250', '1k', '4k', 'B'];
  const dial = group(
    [-2.5, TOP, 0],
    drum(1.25, 0, 0.6, shell, 44),
    face(1.1, 0.605, roundFace(speeds, { step: 40, size: 120, radius: 385 })).rotateY(Math.PI),
    drum(0.3, 0.6, 0.68, steel),
  );
  const release = group([-5, TOP, 0], drum(0.75, 0, 0.3, shell, 28), drum(0.42, 0.3, 0.62, amber));
  return group([0, 0, 0], dial, release);
}

function buildFinder() {
  const front = group(
    [0, 0, HALF_DEPTH],
    tablet(2.3, 1.35, black),
    tablet(2, 1.05, glass, 0, 0, 0.02),
  );
  const eyepiece = group(
    [0, 0, -HALF_DEPTH],
    drum(0.5, 0, 0.25, glass),
    hoop(0.58, 0.17, 0.2, black),
  );
  return group([3.7, 6.6, 0], front, pointing(-1, eyepiece));
}

function buildBack() {
  const picture = new THREE.MeshBasicMaterial({ map: screenPicture(), toneMapped: false });
  const screen = mesh(new THREE.PlaneGeometry(6.5, 3.9), picture, 0, 0, 0.125);
  const buttons = [1.2, 0, -1.2].map((y) => tablet(1, 0.7, shell, 4.6, y, 0));
  const back = group([1.2, 3.05, -HALF_DEPTH], tablet(7, 4.4, black), screen, ...buttons);
  return back.rotateY(Math.PI);
}

/** The whole camera, and the parts that have hotspots. */
export function buildModel() {
  const parts = {
    lens: buildLens(),
    dial: buildControls(),
    finder: buildFinder(),
    screen: buildBack(),
  };
  const name = new THREE.PlaneGeometry(4, 0.5);
  const lug = new THREE.TorusGeometry(0.32, 0.1, 8, 24);
  const whole = group(
    [0, 0, 0],
    slab(0, 0.6, shell, 0.12),
    slab(0.6, 5.6, leather, 0.06),
    slab(5.6, TOP, shell, 0.12),
    mesh(name, decal(lettering(['V E S P E R'], '#15161a')), -1.4, 6.7, HALF_DEPTH + 0.01),
    tablet(0.9, 0.65, glass, -4.2, 6.7, HALF_DEPTH - 0.08),
    mesh(new RoundedBoxGeometry(1.9, 0.3, 1.9, 2, 0.06), black, 0.8, TOP, -0.2),
    ...[-0.05, 1.65].map((x) =>
      mesh(new RoundedBoxGeometry(0.4, 0.5, 2, 2, 0.06), steel, x, TOP, -0.2),
    ),
    ...[-1, 1].map((side) => mesh(lug, steel, side * (WIDTH / 2 + 0.15), 6.3)),
    ...Object.values(parts),
  );
  return { whole, parts };
}
