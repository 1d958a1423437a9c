import { fractalNoise, smoothstep } from '../shared/noise.js';

export const WIDTH = 2400;
export const HEIGHT = 1800;

export const isOnChart = (x, y) => x >= 0 && x <= WIDTH && y >= 0 && y <= HEIGHT;

/** Each island is [x, y, radius, height]. */
const ISLANDS = [
  [950, 800, 520, 0.85],
  [1330, 560, 380, 0.6],
  [700, 1180, 300, 0.55],
  [1750, 1150, 370, 0.75],
  [1930, 480, 210, 0.55],
  [360, 450, 200, 0.55],
  [1300, 1480, 170, 0.5],
];

/** Kilometres above the sea, which is negative under it. */
export function elevationAt(x, y) {
  const warp = (seed) => (fractalNoise(x / 260 + seed, y / 260, 3) - 0.5) * 330;
  const [east, south] = [x + warp(3), y + warp(40)];
  let land = 0;
  for (const [centreX, centreY, radius, height] of ISLANDS) {
    land += height * smoothstep(radius * 1.25, 0, Math.hypot(east - centreX, south - centreY));
  }
  const relief = fractalNoise(x / 170, y / 170, 5) - 0.5;
  return land - 0.27 + relief * (0.24 + land * 0.75);
}
