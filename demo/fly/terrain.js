import { fractalNoise, mix, noise, seededRandom, smoothstep } from '../shared/noise.js';

const CELLS = 220;
const REACH = 40_000;
/** How much faster than evenly the cells grow toward the horizon. */
const SPREAD = 4.1;

const ridge = (value) => 1 - Math.abs(2 * value - 1);

/** Metres above the water. A fjord winds along z, so that there is a way to fly. */
export function heightAt(x, z) {
  const fromFjord = Math.abs(x - 330 * Math.sin(z / 1100) - 120 * Math.sin(z / 430 + 1));
  const inland = smoothstep(80, 1500 + Math.abs(z) / 8, fromFjord);
  const away = Math.hypot(x, z);
  // Detail finer than the cells would come out as spikes.
  const octaves = away < 2500 ? 5 : away < 6000 ? 4 : 3;
  const peaks = fractalNoise(x / 2300 + 3, z / 2300 + 8, octaves, ridge) ** 2.2;
  const hills = fractalNoise(x / 420, z / 420, 3);
  const rise = 1 + smoothstep(4000, 25_000, away) * 0.7;
  const land = mix(-105, -40 + 1500 * peaks * rise, inland);
  return land + 170 * hills * smoothstep(-200, 400, fromFjord);
}

/** A grid that is fine where the camera may go, and coarse at the horizon. */
export function buildTerrain() {
  const random = seededRandom(1);
  const spread = (line) => {
    const share = (2 * (line + (random() - 0.5) * 0.6)) / CELLS - 1;
    return (Math.sinh(share * SPREAD) / Math.sinh(SPREAD)) * REACH;
  };
  const vertices = [];
  const indices = [];
  for (let row = 0; row <= CELLS; row++) {
    for (let column = 0; column <= CELLS; column++) {
      const [x, z] = [spread(column), spread(row)];
      const corner = row * (CELLS + 1) + column;
      const below = corner + CELLS + 1;
      vertices.push(x, heightAt(x, z), z, mix(noise(x / 260, z / 260), random(), 0.3));
      if (row === CELLS || column === CELLS) continue;
      indices.push(corner, below, corner + 1, corner + 1, below, below + 1);
    }
  }
  return { vertices, indices };
}
