import { Model } from '../shared/model.js';
import { seededRandom } from '../shared/noise.js';
import { ball, block, cylinder, lathe } from '../shared/shapes.js';
import {
  band,
  BEAM,
  CAPITALS,
  centreOf,
  CORNICES,
  DOOR_FRAMES,
  FLOOR,
  FOUNTAIN,
  FRIEZES,
  PILLARS,
  PLANTERS,
  RAFTERS,
  STEPS,
  TERRACE,
  TOWERS,
  WALLS,
} from './level.js';

const SAND = 0xe8c9a0;
const MARBLE = 0xf6ead6;
const CLAY = 0xc9684a;
const TEAL = 0x2f8f9d;
const WOOD = 0x86573c;
const GOLD = 0xffc857;

/** A model of one part, which `build` adds shapes to. */
function modelOf(build) {
  const model = new Model();
  build(model.part());
  return model;
}

function addBox(add, box, colour) {
  const [x, z] = centreOf(box);
  add(block(...box.slice(3)), colour, { at: [x, box[1], z] });
}

function addBand(add, box, from, height, colour, proud) {
  addBox(add, band(box, from, height, proud), colour);
}

function addWalls(plain, stone) {
  for (const wall of WALLS) {
    addBox(stone, wall, SAND);
    if (!wall[1]) addBand(plain, wall, 0, 0.45, CLAY, 0.03);
  }
  for (const cornice of CORNICES) addBox(plain, cornice, CLAY);
  for (const frieze of FRIEZES) addBox(plain, frieze, TEAL);
  for (const part of DOOR_FRAMES) addBox(plain, part, MARBLE);
  for (const tower of TOWERS) {
    const [x, z] = centreOf(tower);
    addBox(stone, tower, SAND);
    plain(cylinder(3, 2.6, 4, 0), CLAY, { at: [x, 8, z], turn: [0, 45, 0] });
  }
}

function addColonnade(plain) {
  for (const pillar of PILLARS) {
    const [x, z] = centreOf(pillar);
    plain(cylinder(0.4, 3.6, 12, 0.34), MARBLE, { at: [x, 0, z] });
    addBand(plain, pillar, 0, 0.3, SAND);
  }
  for (const capital of CAPITALS) addBox(plain, capital, SAND);
  addBox(plain, BEAM, MARBLE);
  for (const rafter of RAFTERS) addBox(plain, rafter, WOOD);
}

function addGarden(plain) {
  const random = seededRandom(3);
  for (const planter of PLANTERS) {
    const [x, z] = centreOf(planter);
    addBox(plain, planter, CLAY);
    addBand(plain, planter, 0.6, 0.12, MARBLE);
    const crown = [
      [0, 0],
      [0.42, 0.15],
      [0.6, 0.8],
      [0.48, 1.8],
      [0, 3.1],
    ];
    plain(lathe(crown, 7), 0x4d8a4b, { at: [x, 0.7, z], turn: [0, random() * 90, 0] });
    for (let fruit = 0; fruit < 7; fruit++) {
      const [angle, rise] = [random() * 2 * Math.PI, 1.2 + random() * 1.2];
      const at = [x + Math.sin(angle) * 0.53, rise, z + Math.cos(angle) * 0.53];
      plain(ball(0.09, 5), 0xff9a3c, { at });
    }
  }
  const [x, z] = centreOf(FOUNTAIN);
  addBox(plain, FOUNTAIN, MARBLE);
  addBand(plain, FOUNTAIN, 0.7, 0.01, 0x58c4d8, -0.25);
  const bowl = [
    [0.3, 0],
    [0.14, 0.3],
    [0.14, 0.7],
    [0.65, 1],
    [0.1, 1],
    [0, 1.4],
  ];
  plain(lathe(bowl, 10), MARBLE, { at: [x, 0.7, z] });
}

/** Its first part is plain, and the shader cuts the second into blocks of stone. */
export function buildCourtyard() {
  const model = new Model();
  const [plain, stone] = [model.part('plain'), model.part('stone')];
  addBox(stone, FLOOR, 0xd2b79a);
  addBox(plain, [-1.2, 0, -6, 2.4, 0.01, 18], CLAY);
  for (let z = -4.5; z < 12; z += 1.5) {
    plain(block(0.6, 0.02, 0.6), MARBLE, { at: [0, 0, z], turn: [0, 45, 0] });
  }
  for (const x of [-9, 2.6]) addBox(plain, [x, 0, -14.5, 6.4, 0.02, 6], 0x7fa85a);
  addBox(stone, TERRACE, SAND);
  addBand(plain, [6, 0, -6, 0.3, 0, 7], 2.3, 0.22, MARBLE);
  for (const step of STEPS) {
    addBox(plain, step, CLAY);
    addBand(plain, step, step[4] - 0.06, 0.07, MARBLE, 0.03);
  }
  addWalls(plain, stone);
  addColonnade(plain);
  addGarden(plain);
  return model;
}

/** Faces −z. */
export const buildBody = () =>
  modelOf((add) => {
    add(cylinder(0.34, 0.75, 9, 0.15), TEAL, { at: [0, 0.48, 0] });
    add(cylinder(0.22, 0.1, 9, 0.19), GOLD, { at: [0, 1.13, 0] });
    add(ball(0.19, 10), 0xf3c7a2, { at: [0, 1.37, 0] });
    add(cylinder(0.36, 0.24, 10, 0), 0xd9483b, { at: [0, 1.46, 0] });
    add(block(0.32, 0.36, 0.18), WOOD, { at: [0, 0.72, 0.25] });
    for (const x of [-0.07, 0.07]) add(ball(0.028, 5), 0x2a2030, { at: [x, 1.38, -0.17] });
  });

/** An arm or a leg, which hangs from the origin. */
export const buildLimb = () =>
  modelOf((add) => {
    add(cylinder(0.06, 0.45, 6, 0.08), 0x2b4a63, { at: [0, -0.45, 0] });
    add(ball(0.09, 6), WOOD, { at: [0, -0.46, -0.02] });
  });

export const buildCrystal = () =>
  modelOf((add) =>
    add(
      lathe(
        [
          [0, -0.38],
          [0.24, 0],
          [0, 0.38],
        ],
        5,
      ),
      0xff5fc8,
    ),
  );
