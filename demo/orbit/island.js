import { addBalloon } from '../shared/balloon.js';
import { Model } from '../shared/model.js';
import { noise, seededRandom } from '../shared/noise.js';
import { ball, block, cylinder, lathe, onCircle, prism, roof, tube } from '../shared/shapes.js';

const WHITE = 0xfff4e4;
const RED = 0xe2543e;
const SLATE = 0x3f4a68;
const WOOD = 0x9a6a44;
const LAMP = 0xffe27a;
const GRASS = 0x8fc765;
const ROCK = 0x9c8890;

const LAND_HEIGHT = 0.45;
const HILL_HEIGHT = 1.15;

/** A ragged round outline. */
function shore(radius, seed, corners = 18) {
  return Array.from({ length: corners }, (_, corner) =>
    onCircle(corner / corners, radius * (0.88 + 0.24 * noise(corner * 0.7, seed))),
  );
}

function addGround(model, random) {
  const sea = model.part('Sea');
  sea(cylinder(6.3, 0.35, 64), 0x3cb0cf, { at: [0, -0.35, 0] });
  sea(cylinder(6.15, 0.3, 64, 6.3), 0x2a82b4, { at: [0, -0.65, 0] });

  const add = model.part('Island');
  const underside = [
    [0, -4.2],
    [1.5, -3.3],
    [3.2, -2.6],
    [4.3, -1.6],
    [5.6, -1.15],
    [6.05, -0.6],
  ];
  const roughen = ([x, y, z]) => [x, y - (y < -1 ? noise(x + 9, z + 9) * 0.7 : 0), z];
  add(
    lathe(underside, 15).map((triangle) => triangle.map(roughen)),
    0xb08a80,
  );

  const middle = (y) => ({ at: [-0.5, y, -0.6] });
  sea(prism(shore(4.75, 3), 0.02), 0x7fdad8, middle(0));
  add(prism(shore(4.25, 3), 0.14), 0xf3dca4, middle(0));
  add(prism(shore(3.7, 3), LAND_HEIGHT - 0.1), 0xb98d68, middle(0));
  add(prism(shore(3.76, 3), 0.1), GRASS, middle(LAND_HEIGHT - 0.1));
  add(prism(shore(1.6, 8, 11), HILL_HEIGHT - 0.1), ROCK, { at: [-1.5, 0, -2] });
  add(prism(shore(1.68, 8, 11), 0.1), GRASS, { at: [-1.5, HILL_HEIGHT - 0.1, -2] });
  for (let step = 0; step < 4; step++) {
    add(block(0.5, 0.62 - step * 0.15, 0.22), 0xe0d2c0, {
      at: [-1.2, LAND_HEIGHT, -0.35 + step * 0.2],
    });
  }
  for (let stone = 0; stone < 8; stone++) {
    const at = [-1.1 + stone * 0.3, LAND_HEIGHT, 0.6 + stone * 0.22 + Math.sin(stone) * 0.12];
    add(cylinder(0.15, 0.02, 6), 0xf0e2c4, { at, turn: [0, random() * 60, 0] });
  }
  for (const turn of [0.27, 0.29, 0.33, 0.58, 0.86, 0.88, 0.97]) {
    const [x, z] = onCircle(turn, 4.7 + random() * 0.8);
    model.part('Rock')(ball(0.2 + random() * 0.25, 5), ROCK, {
      at: [x, 0.05, z],
      turn: [20, turn * 900, 10],
    });
  }
}

function addLighthouse(add) {
  for (let band = 0; band < 5; band++) {
    const radius = 0.62 - band * 0.05;
    add(cylinder(radius, 0.52, 24, radius - 0.05), band % 2 ? RED : WHITE, {
      at: [0, band * 0.52, 0],
    });
  }
  add(block(0.24, 0.4, 0.1), SLATE, { at: [0, 0, 0.57] });
  add(cylinder(0.42, 0.12, 12, 0.6), SLATE, { at: [0, 2.6, 0] });
  add(tube(0.55, 0.58, 0.03, 12), SLATE, { at: [0, 2.92, 0] });
  for (let post = 0; post < 12; post++) {
    const [x, z] = onCircle(post / 12, 0.565);
    add(cylinder(0.015, 0.2, 4), SLATE, { at: [x, 2.72, z] });
  }
  add(cylinder(0.3, 0.48, 8), LAMP, { at: [0, 2.72, 0] });
  add(cylinder(0.46, 0.42, 8, 0), RED, { at: [0, 3.2, 0] });
}

function addCottage(add, roofColour) {
  add(block(1.1, 0.62, 0.8), WHITE);
  add(roof(1.28, 0.52, 1), roofColour, { at: [0, 0.62, 0] });
  add(block(0.15, 0.5, 0.15), ROCK, { at: [0.32, 0.78, -0.14] });
  add(block(0.2, 0.42, 0.04), WOOD, { at: [0, 0, 0.4] });
  for (const x of [-0.33, 0.33]) add(block(0.18, 0.2, 0.84), SLATE, { at: [x, 0.26, 0] });
  add(block(1.14, 0.2, 0.22), SLATE, { at: [0, 0.26, 0] });
}

function addWindmill(add) {
  add(cylinder(0.55, 1.45, 8, 0.36), 0xf2dcb8);
  add(cylinder(0.48, 0.5, 8, 0), SLATE, { at: [0, 1.45, 0] });
  add(block(0.2, 0.36, 0.1), WOOD, { at: [0, 0, 0.49] });
  add(cylinder(0.07, 0.4, 6), WOOD, { at: [0, 1.42, 0.25], turn: [90, 0, 0] });
  const cloth = block(0.26, 0.8, 0.02).map((face) =>
    face.map(([x, y, z]) => [x + 0.15, y + 0.27, z]),
  );
  for (const angle of [25, 115, 205, 295]) {
    const placement = { at: [0, 1.42, 0.58], turn: [0, 0, angle] };
    add(block(0.05, 1.1, 0.04), WOOD, placement);
    add(cloth, WHITE, placement);
  }
}

function addPine(add) {
  add(cylinder(0.07, 0.3, 5), WOOD);
  [0x2f7f5c, 0x3a9366, 0x4ca66e].forEach((green, tier) => {
    add(cylinder(0.44 - tier * 0.1, 0.55, 7, 0), green, { at: [0, 0.22 + tier * 0.3, 0] });
  });
}

function addFruitTree(add, colour) {
  add(cylinder(0.07, 0.5, 5, 0.05), WOOD);
  add(ball(0.38, 7), colour, { at: [0, 0.72, 0], turn: [20, 0, 15] });
  add(ball(0.24, 6), colour, { at: [0.26, 0.55, 0.12] });
}

function addBoat(add) {
  const deck = [
    [0, 0.8],
    [0.26, 0.25],
    [0.22, -0.55],
    [-0.22, -0.55],
    [-0.26, 0.25],
  ];
  const sail = (length, height) =>
    prism(
      [
        [0, 0],
        [0, length],
        [height, 0],
      ],
      0.015,
    );
  add(prism(deck, 0.16), RED);
  add(prism(deck, 0.04), WHITE, { at: [0, 0.16, 0], scale: 1.05 });
  add(cylinder(0.02, 1.5, 5), WOOD, { at: [0, 0, 0.15] });
  add(sail(0.7, 1.15), WHITE, { at: [0, 0.32, 0.12], turn: [180, 0, 90] });
  add(sail(0.55, 0.95), LAMP, { at: [0, 0.3, 0.2], turn: [0, 0, 90] });
}

function addJetty(add) {
  for (let plank = 0; plank < 9; plank++) {
    add(block(0.55, 0.04, 0.18), WOOD, { at: [0, 0.24, plank * 0.21] });
    if (plank % 4) continue;
    for (const x of [-0.28, 0.28])
      add(cylinder(0.04, 0.4, 5), 0x6e4a34, { at: [x, 0, plank * 0.21] });
  }
}

function addCloud(add) {
  for (const [x, radius] of [
    [-0.6, 0.36],
    [0, 0.56],
    [0.62, 0.4],
  ]) {
    add(ball(radius, 8), 0xffffff, { at: [x, radius * 0.5, 0], turn: [x * 40, 0, 20] });
  }
}

/** A lighthouse island that floats in the air, about 13 units wide. */
export function buildIsland() {
  const model = new Model();
  const random = seededRandom(4);
  const onLand = (name, x, z, angle, scale) =>
    model.part(name, { at: [x, LAND_HEIGHT, z], turn: [0, angle, 0], scale });

  addGround(model, random);
  addLighthouse(model.part('Lighthouse', { at: [-1.5, HILL_HEIGHT, -2] }));
  addWindmill(onLand('Windmill', 1.7, -1.9, 35, 1.1));
  addCottage(onLand('Red cottage', 1.5, 0.5, -15), RED);
  addCottage(onLand('Blue cottage', -1.7, 1.6, 50), 0x4f7fc4);
  addJetty(model.part('Jetty', { at: [1.2, 0, 2.5], turn: [0, 30, 0] }));
  addBoat(model.part('Sailing boat', { at: [3.9, 0, 3.1], turn: [0, 115, 0] }));
  addBalloon(model.part('Balloon', { at: [4.2, 2.7, -2.6], scale: 0.75 }), 0xf2a03d);
  addCloud(model.part('Cloud', { at: [-5.2, 3.2, -0.6], turn: [0, 30, 0] }));
  addCloud(model.part('Cloud', { at: [0.4, 4, -5.4], scale: 0.75 }));
  for (const [x, z] of [
    [-3.3, 0.3],
    [-3.5, -0.7],
    [-2.7, -0.1],
    [0.4, -3.4],
    [0.4, -2.6],
    [-3, 1.2],
    [1.2, -3.2],
  ]) {
    addPine(onLand('Pine', x, z, random() * 90, 0.85 + random() * 0.5));
  }
  addFruitTree(onLand('Cherry tree', -0.4, 2.3, 0), 0xffa9bd);
  addFruitTree(onLand('Apple tree', 2.5, -0.5, 90, 0.9), 0x76b84e);
  addFruitTree(onLand('Cherry tree', 0.3, -0.6, 200, 0.9), 0xffa9bd);
  return model;
}
