import { Model } from '../shared/model.js';
import { noise, seededRandom } from '../shared/noise.js';
import { block, cylinder, lathe, onCircle, sheet, tube } from '../shared/shapes.js';

// In metres. The origin is the top of a tower, and the plain lies this far below it.
const PLAIN = -500;
const TILE = 2000;
const CROPS = [0xe8c95c, 0x9cc45a, 0x6fae58, 0xd9a856, 0xbcd46e, 0x8fb060, 0x82b85c, 0xf0dc8a];

/** A gap between stacked surfaces that is the same small share of their distance everywhere. */
const gapAt = (x, z) => Math.hypot(x, z, PLAIN) * 3e-4;

const riverAt = (z) => 0.09 * z * Math.sin(3.4 * Math.log(1 - z / 300));

function addDie(add, colour) {
  add(block(2, 2, 2), colour, { at: [0, -1, 0] });
  const faces = [
    [
      [0, 0, 0],
      [
        [0, 0],
        [1, 1],
        [-1, -1],
        [1, -1],
        [-1, 1],
      ],
    ],
    [
      [90, 0, 0],
      [
        [0, 0],
        [1, 1],
        [-1, -1],
      ],
    ],
    [
      [-90, 0, 0],
      [
        [1, 1],
        [-1, -1],
        [1, -1],
        [-1, 1],
      ],
    ],
    [[0, 0, 90], [[0, 0]]],
    [
      [0, 0, -90],
      [
        [1, 1],
        [1, 0],
        [1, -1],
        [-1, 1],
        [-1, 0],
        [-1, -1],
      ],
    ],
  ];
  for (const [turn, pips] of faces) {
    for (const [across, along] of pips) {
      const shift = ([x, y, z]) => [x + across * 0.52, y + 1, z + along * 0.52];
      add(
        cylinder(0.19, 0.01, 14).map((face) => face.map(shift)),
        0xffffff,
        { turn },
      );
    }
  }
}

function addTower(model) {
  addDie(model.part('Die', { at: [-0.022, 0.01, 0], turn: [0, 28, 0], scale: 0.01 }), 0xe2543e);
  addDie(
    model.part('Die', { at: [0.018, 0.01, -0.012], turn: [0, -35, 0], scale: 0.01 }),
    0x3f6fc4,
  );
  const add = model.part('Tower');
  add(cylinder(0.075, 0.008, 48), 0xf6ead2, { at: [0, -0.008, 0] });
  add(tube(0.075, 0.08, 0.011, 48), 0xc9974a, { at: [0, -0.009, 0] });
  add(cylinder(0.03, 1, 24, 0.015), 0x3f4a68, { at: [0, -1.008, 0] });
  add(cylinder(12, -PLAIN - 1, 24, 0.5), 0xd8cfc4, { at: [0, PLAIN, 0] });
}

function addRiver(add) {
  const bank = (z, side) => {
    const x = riverAt(z) + side * (22 - z * 0.014);
    return [x, PLAIN + 3 * gapAt(x, z), z];
  };
  for (let z = -100; z > -26_000; z *= 1.04) {
    const [near, far] = [z, z * 1.04];
    add(
      [
        [bank(near, -1), bank(near, 1), bank(far, 1)],
        [bank(near, -1), bank(far, 1), bank(far, -1)],
      ],
      0x58b4ec,
    );
  }
}

function addFields(add, random) {
  const divide = (x, z, size) => {
    if (size > 130 && size > Math.hypot(x, z) / 11) {
      for (const east of [-1, 1]) {
        for (const south of [-1, 1])
          divide(x + (east * size) / 4, z + (south * size) / 4, size / 2);
      }
      return;
    }
    const crop = CROPS[Math.floor(random() * CROPS.length)];
    add(sheet(size * 0.93, size * 0.93), crop, { at: [x, PLAIN + gapAt(x, z), z] });
  };
  divide(0, 0, 64_000);
}

function addGround(add) {
  for (let x = -32_000; x <= 32_000; x += TILE) {
    for (let z = -32_000; z <= 32_000; z += TILE) {
      add(sheet(TILE, TILE), 0x2c5a44, { at: [x, PLAIN, z] });
    }
  }
}

function addMountain(add, seed) {
  const roughen = ([x, y, z]) => {
    const swell = 0.7 + 0.6 * noise(x * 4 + seed, z * 4 + seed);
    const lift = y && y < 1 ? (noise(x * 9 + seed, z * 9) - 0.5) * 0.3 : 0;
    return [x * swell, y + lift, z * swell];
  };
  const slopes = (profile) => lathe(profile, 13).map((face) => face.map(roughen));
  const summit = slopes([
    [0.45, 0.55],
    [0, 1],
  ]);
  // The snow is a thin coat on the rock.
  add(summit, 0xffffff, { at: [0, 0.004, 0] });
  add(
    [
      ...summit,
      ...slopes([
        [1.3, 0],
        [0.45, 0.55],
      ]),
    ],
    0x6a6488,
  );
}

/**
 * Dice on a tower above fields, a river and mountains. What lies on top is added first, so that
 * only the depth test keeps it there.
 */
export function buildValley() {
  const model = new Model();
  const random = seededRandom(11);
  addTower(model);
  addRiver(model.part('River'));
  addFields(model.part('Fields', { turn: [0, 28, 0] }), random);
  addGround(model.part('Ground'));
  addMountain(model.part('Mountain', { at: [1500, PLAIN, -30_000], scale: 5000 }), 60);
  for (let peak = 0; peak < 56; peak++) {
    const [x, z] = onCircle(peak / 56, 27_000 + random() * 6000);
    addMountain(model.part('Mountain', { at: [x, PLAIN, z], scale: 2200 + random() * 1900 }), peak);
  }
  return model;
}
