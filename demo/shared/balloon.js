import { cylinder, lathe } from './shapes.js';

const SIDES = 12;

const ENVELOPE = lathe(
  [
    [0, 0.45],
    [0.2, 0.45],
    [0.72, 1.1],
    [0.98, 1.6],
    [0.95, 2.05],
    [0.62, 2.45],
    [0, 2.62],
  ],
  SIDES,
);

function goreOf(triangle) {
  const [x, z] = [0, 2].map((axis) => triangle.reduce((sum, corner) => sum + corner[axis], 0));
  return Math.floor((Math.atan2(x, z) / (2 * Math.PI) + 1) * SIDES);
}

/** Adds a striped hot-air balloon, about 2 units wide, to a part of a model. */
export function addBalloon(add, colour) {
  [colour, 0xfff4e0].forEach((stripe, parity) => {
    add(
      ENVELOPE.filter((triangle) => goreOf(triangle) % 2 === parity),
      stripe,
    );
  });
  add(cylinder(0.14, 0.2, 6, 0.18), 0x9a6a44);
  for (const x of [-0.15, 0.15]) add(cylinder(0.012, 0.3, 3), 0x4a3a34, { at: [x, 0.18, 0] });
}
