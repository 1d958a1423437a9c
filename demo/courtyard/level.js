import { intersectBox } from 'camera-viewport/core';

/** A box, `[x, y, z, width, height, depth]`, from its span along each axis. */
const span = ([west, east], [low, high], [north, south]) => [
  west,
  low,
  north,
  east - west,
  high - low,
  south - north,
];

const post = ([x, z], width, height) => [x - width / 2, 0, z - width / 2, width, height, width];

/** A band round a box, from a height up, that stands a little proud of it. */
export const band = ([x, , z, width, , depth], from, height, proud = 0.05) => [
  x - proud,
  from,
  z - proud,
  width + 2 * proud,
  height,
  depth + 2 * proud,
];

export const START = { x: 0, y: 0, z: 6 };
export const CRYSTALS = [
  [0, 0, -2],
  [-10, 0, 10],
  [9.5, 2.5, -3.5],
  [-10, 0, -14],
  [0, 0, -14.6],
  [10, 0, -14],
];

export const FLOOR = span([-13, 13], [-1, 0], [-17, 13]);

const DIVIDE = [-6.8, -6];
/** Where the two doorways are along the wall between the court and the garden. */
const DOORWAYS = [-9.5, 0].map((x) => span([x - 1.2, x + 1.2], [0, 3], DIVIDE));

export const WALLS = [
  span([-13, 13], [0, 4.5], [-17, -16]),
  span([-13, 13], [0, 4.5], [12, 13]),
  span([-13, -12], [0, 4.5], [-16, 12]),
  span([12, 13], [0, 4.5], [-16, 12]),
  span([-12, -10.7], [0, 4.5], DIVIDE),
  span([-8.3, -1.2], [0, 4.5], DIVIDE),
  span([1.2, 12], [0, 4.5], DIVIDE),
  ...DOORWAYS.map(([x, , , width, height]) => span([x, x + width], [height, 4.5], DIVIDE)),
];

export const CORNICES = WALLS.map((wall) => band(wall, wall[1] + wall[4], 0.2, 0.12));
export const FRIEZES = WALLS.map((wall) => band(wall, wall[1] + wall[4] - 0.6, 0.2, 0.02));
export const DOOR_FRAMES = DOORWAYS.flatMap(([x, , z, width, height, depth]) => [
  band([x - 0.3, 0, z, width + 0.6, 0, depth], height - 0.02, 0.4, 0.08),
  ...[x - 0.26, x + width + 0.02].map((side) =>
    band([side, 0, z, 0.24, 0, depth], 0, height, 0.06),
  ),
]);
export const TOWERS = [-14, 14].map((x) => post([x, -18.2], 3.6, 8));

export const TERRACE = span([6, 12], [0, 2.5], [-6, 1]);
export const STEPS = Array.from({ length: 9 }, (_, step) =>
  span([9, 12], [0, 2.25 - step / 4], [1 + step / 2, 1.5 + step / 2]),
);

export const PILLARS = [-2.5, 1, 4.5, 8].map((z) => post([-7, z], 0.8, 3.6));
export const BEAM = span([-7.4, -6.6], [3.6, 4.1], [-6, 12]);
export const CAPITALS = PILLARS.map((pillar) => band(pillar, 3.35, 0.25));
export const RAFTERS = Array.from({ length: 16 }, (_, index) => [
  -12,
  4.1,
  -5.3 + 1.1 * index,
  5.9,
  0.16,
  0.22,
]);
export const FOUNTAIN = post([0, -11.5], 3, 0.7);
export const PLANTERS = [
  [-3.4, -4.8],
  [3.4, -4.8],
  [5, 10.8],
  [-5.5, -11.5],
  [5.5, -11.5],
].map((place) => post(place, 1.3, 0.7));

/** The camera and the hero both keep out of these. A tree, a spout or a roof counts as a box. */
export const SOLIDS = [
  FLOOR,
  ...WALLS,
  ...CORNICES,
  ...FRIEZES,
  ...DOOR_FRAMES,
  ...TOWERS,
  ...TOWERS.map((tower) => band(tower, 8, 2.6, 0.33)),
  TERRACE,
  ...STEPS,
  ...PILLARS,
  ...CAPITALS,
  BEAM,
  ...RAFTERS,
  FOUNTAIN,
  ...PLANTERS,
  ...PLANTERS.map((box) => post(centreOf(box), 1.25, 3.8)),
  post(centreOf(FOUNTAIN), 1.3, 2.1),
];

/** The middle of a box on the plan. */
export function centreOf([x, , z, width, , depth]) {
  return [x + width / 2, z + depth / 2];
}

export function collider(ray) {
  const nearest = Math.min(...SOLIDS.map((box) => intersectBox(ray, box) ?? Infinity));
  return nearest < Infinity ? nearest : null;
}
