// The demo's own model: a brass orrery, built from primitives and written out as binary glTF.
import * as THREE from 'three';
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js';

const TURN = 2 * Math.PI;
const PLANET_HEIGHT = 2.05;

/** From the sun outward. `angle` is in turns. */
const PLANETS = [
  { name: 'Mercury', orbit: 0.62, size: 0.07, angle: 0.17, bands: ['#9a8f86'] },
  { name: 'Venus', orbit: 0.88, size: 0.11, angle: 0.7, bands: ['#e8c98a', '#d9a95c'] },
  { name: 'Earth', orbit: 1.2, size: 0.125, angle: 0.93, bands: ['#1c62c9', '#2a8f6a', '#1c62c9'] },
  { name: 'Mars', orbit: 1.5, size: 0.095, angle: 0.39, bands: ['#c2452a', '#97351f'] },
  { name: 'Jupiter', orbit: 1.9, size: 0.25, angle: 0.58, bands: ['#e6cfae', '#b0663a'] },
  { name: 'Saturn', orbit: 2.3, size: 0.2, angle: 0.08, bands: ['#e9d49c', '#c4a262'] },
];

const material = (name, color, metalness, roughness, more) =>
  new THREE.MeshStandardMaterial({ name, color, metalness, roughness, ...more });

const BRASS = material('Brass', '#dfae55', 1, 0.28);
const COPPER = material('Copper', '#d9825b', 1, 0.34);
const WOOD = material('Walnut', '#3d1c0e', 0, 0.45);
const ENAMEL = material('Enamel', '#0b2150', 0, 0.4);
const PAINT = material('Paint', 'white', 0, 0.4, { vertexColors: true });
const SUN = material('Sun', '#ffc83d', 0.8, 0.35, { emissive: '#c77400' });

function part(name, geometry, surface, x = 0, y = 0, z = 0) {
  const mesh = Object.assign(new THREE.Mesh(geometry, surface), { name });
  mesh.position.set(x, y, z);
  return mesh;
}

const rod = (radius, length) => new THREE.CylinderGeometry(radius, radius, length, 24);
const ball = (radius) => new THREE.SphereGeometry(radius, 32, 24);
const hoop = (radius, tube) => new THREE.TorusGeometry(radius, tube, 8, 96).rotateX(TURN / 4);

/** A shape turned on a lathe, from a flat list of radius and height pairs. */
function turned(...profile) {
  const points = [];
  while (profile.length) points.push(new THREE.Vector2(profile.shift(), profile.shift()));
  const geometry = new THREE.LatheGeometry(points, 72);
  // glTF asks for unit normals, and the lathe's last row has none.
  geometry.normalizeNormals();
  return geometry;
}

function gear(radius) {
  const corners = Math.round(radius * 60) * 4;
  const shape = new THREE.Shape(
    Array.from({ length: corners }, (_, corner) => {
      const reach = radius + (corner % 4 < 2 ? 0.022 : -0.022);
      return new THREE.Vector2(reach, 0).rotateAround({ x: 0, y: 0 }, (corner / corners) * TURN);
    }),
  );
  for (let hole = 0; hole < 6; hole++) {
    const { x, y } = new THREE.Vector2(radius * 0.55, 0).rotateAround(
      { x: 0, y: 0 },
      (hole / 6) * TURN,
    );
    shape.holes.push(new THREE.Path().absarc(x, y, radius * 0.21, 0, TURN));
  }
  return new THREE.ExtrudeGeometry(shape, { depth: 0.05, bevelEnabled: false }).rotateX(-TURN / 4);
}

function stand() {
  const group = Object.assign(new THREE.Group(), { name: 'Stand' });
  const plinth = turned(
    0,
    0.1,
    1.62,
    0.1,
    1.66,
    0.14,
    1.62,
    0.2,
    1.54,
    0.24,
    1.5,
    0.36,
    1.52,
    0.4,
    0,
    0.4,
  );
  const column = turned(
    0.26,
    0.42,
    0.24,
    0.48,
    0.1,
    0.54,
    0.07,
    0.8,
    0.04,
    1.4,
    0.035,
    1.6,
    0.12,
    1.72,
  );
  group.add(
    part('Plinth', plinth, WOOD),
    part('Dial', new THREE.CylinderGeometry(1.44, 1.44, 0.03, 72), ENAMEL, 0, 0.41),
    part('Rim', hoop(1.46, 0.035), BRASS, 0, 0.42),
    part('Inlay', hoop(1.2, 0.01), BRASS, 0, 0.425),
    part('Column', column, BRASS),
    part('Great wheel', gear(0.56), BRASS, 0, 0.56),
  );
  const tick = new THREE.BoxGeometry(0.012, 0.01, 0.1);
  for (let index = 0; index < 60; index++) {
    const mark = part('Scale', tick, BRASS, 0, 0.428).rotateY((index / 60) * TURN);
    mark.translateZ(1.31).scale.z = index % 5 ? 0.8 : 2;
    group.add(mark);
  }
  [0.3, 0.22, 0.26].forEach((radius, index) => {
    const outward = (mesh, reach) => mesh.rotateY((index / 3 + 0.16) * TURN).translateZ(reach);
    group.add(
      outward(part('Pinion', gear(radius), COPPER, 0, 0.56), 0.565 + radius),
      outward(part('Axle', rod(0.04, 0.24), BRASS, 0, 0.54), 0.565 + radius),
      outward(part('Foot', ball(0.12), BRASS, 0, 0.06), 1.36),
    );
  });
  return group;
}

function banded(radius, bands) {
  const geometry = ball(radius);
  const { position } = geometry.attributes;
  const colors = Array.from({ length: position.count }, (_, index) => {
    const band = Math.floor(Math.abs(position.getY(index) / radius) * 5.5);
    return new THREE.Color(bands[band % bands.length]).toArray();
  });
  return geometry.setAttribute('color', new THREE.Float32BufferAttribute(colors.flat(), 3));
}

function planetOnArm({ name, orbit, size, angle, bands }, index) {
  const height = 1.38 - index * 0.11;
  const rise = PLANET_HEIGHT - height;
  const arm = Object.assign(new THREE.Group(), { name: `${name}'s arm` }).rotateY(angle * TURN);
  arm.add(
    part('Collar', rod(0.085 + index * 0.012, 0.08), index % 2 ? COPPER : BRASS, 0, height),
    part('Arm', rod(0.018, orbit).rotateZ(TURN / 4), BRASS, orbit / 2, height),
    part('Elbow', ball(0.04), BRASS, orbit, height),
    part('Post', rod(0.014, rise), BRASS, orbit, height + rise / 2),
    part(name, banded(size, bands), PAINT, orbit, PLANET_HEIGHT).rotateX(0.3),
  );
  if (name === 'Saturn') {
    const rings = hoop(size * 1.75, size * 0.32).scale(1, 0.12, 1);
    arm.add(part("Saturn's rings", rings, BRASS, orbit, PLANET_HEIGHT).rotateX(0.3));
  }
  return arm;
}

/** The model as a file, so that it takes the same way in as a visitor's. */
export async function createOrreryFile() {
  const orrery = Object.assign(new THREE.Scene(), { name: 'Orrery' });
  orrery.add(stand(), part('Sun', ball(0.36), SUN, 0, PLANET_HEIGHT), ...PLANETS.map(planetOnArm));
  const bytes = await new GLTFExporter().parseAsync(orrery, { binary: true });
  return new File([bytes], 'orrery.glb', { type: 'model/gltf-binary' });
}
