import { Model } from '../shared/model.js';
import { block, cylinder, onCircle, prism, tube } from '../shared/shapes.js';

// In millimetres, with z up. The shapes stand along y, which is the way that the shafts run.
const UPRIGHT = [90, 0, 0];
const BASE_HEIGHT = 10;
const SHAFT_HEIGHT = 60;
/** A gear's pitch diameter for each of its teeth. */
const MODULE = 3;

const STEEL = 0xd3d9e2;
const DARK_STEEL = 0x6b7488;
const PAINT = 0x4f8fcf;
const BRASS = 0xe3bd62;

function roundedRectangle(width, depth, radius) {
  return [
    [1, 1],
    [1, -1],
    [-1, -1],
    [-1, 1],
  ].flatMap(([right, front], quarter) =>
    Array.from({ length: 7 }, (_, step) => {
      const [x, z] = onCircle((quarter + step / 6) / 4, radius);
      return [x + right * (width / 2 - radius), z + front * (depth / 2 - radius)];
    }),
  );
}

function addGear(add, teeth, colour) {
  const radius = (teeth * MODULE) / 2;
  const flank = [
    [-0.33, -1.2],
    [-0.25, 0],
    [-0.11, 1],
    [0.11, 1],
    [0.25, 0],
    [0.33, -1.2],
  ];
  const outline = Array.from({ length: teeth }, (_, tooth) =>
    flank.map(([along, out]) => onCircle((tooth + along) / teeth, radius + out * MODULE)),
  ).flat();
  add(prism(outline, 12), colour, { at: [0, -6, 0] });
  add(tube(radius - 9, radius - 6, 16, 48), colour, { at: [0, -8, 0] });
  add(tube(6, 11, 24, 32), colour, { at: [0, -12, 0] });
}

function addBearing(add) {
  const height = SHAFT_HEIGHT - BASE_HEIGHT;
  const arch = Array.from({ length: 17 }, (_, step) => onCircle((step / 16 - 0.5) * 0.46, 14));
  add(prism([...arch, [18, 6 - height], [-18, 6 - height]], 10), PAINT, { at: [0, -5, 0] });
  add(block(58, 6, 16), PAINT, { at: [0, 0, -height], turn: UPRIGHT });
  add(tube(6, 10, 14, 32), BRASS, { at: [0, -7, 0] });
}

function addBolt(add) {
  add(cylinder(5, 1, 24), STEEL);
  add(cylinder(4, 3.5, 6), DARK_STEEL, { at: [0, 1, 0] });
}

/** Two meshing gears on a plate of 160 by 100 mm. */
export function buildGearbox() {
  const model = new Model();
  const base = model.part('Base plate', { turn: UPRIGHT });
  base(prism(roundedRectangle(160, 100, 10), BASE_HEIGHT), 0xaab3c4);

  const axles = [
    { name: 'Wheel', x: -24, teeth: 28, phase: 0, colour: 0xd9707e },
    { name: 'Pinion', x: 42, teeth: 16, phase: 180 / 16, colour: 0x7ccbb4 },
  ];
  for (const { name, x, teeth, phase, colour } of axles) {
    addGear(model.part(name, { at: [x, 0, SHAFT_HEIGHT], turn: [0, phase, 0] }), teeth, colour);
    model.part(`${name} shaft`)(cylinder(6, 104, 32), STEEL, { at: [x, -52, SHAFT_HEIGHT] });
    for (const y of [-34, 34]) {
      addBearing(model.part('Bearing block', { at: [x, y, SHAFT_HEIGHT] }));
      for (const side of [-23.5, 23.5]) {
        addBolt(model.part('Bolt', { at: [x + side, y, BASE_HEIGHT + 6], turn: UPRIGHT }));
      }
    }
  }
  return model;
}
