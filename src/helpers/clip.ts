import type { Vec3 } from '../index.js';

/** A point in clip space, after a core camera's view-projection matrix. Directions use it too. */
export type Clip = [x: number, y: number, z: number, w: number];

export function toClip(matrix: Float64Array, [x, y, z = 0]: readonly number[], w = 1): Clip {
  const row = (at: number): number =>
    matrix[at] * x + matrix[at + 4] * y + matrix[at + 8] * z + matrix[at + 12] * w;
  return [row(0), row(1), row(2), row(3)];
}

/**
 * Lines are clipped this far outside the view, so that a thick line or its end at an edge still
 * shows.
 */
const OVERSCAN = 1.05;

/** Returns a point's signed distance from each of the six clip planes, positive on the inside. */
function insides([x, y, z, w]: Clip): number[] {
  const side = w * OVERSCAN;
  return [side - x, side + x, side - y, side + y, z, w - z];
}

/**
 * Clips the line `start + t · step`, for t from `low` to `high`, to the view. Returns its ends
 * divided by w, or null if none of it shows. Clipping in 64-bit floats keeps a line steady however
 * far away it begins.
 */
export function visiblePart(start: Clip, step: Clip, low = 0, high = 1): [Vec3, Vec3] | null {
  const rates = insides(step);
  for (const [plane, inside] of insides(start).entries()) {
    const rate = rates[plane];
    if (rate > 0) low = Math.max(low, -inside / rate);
    else if (rate < 0) high = Math.min(high, -inside / rate);
    else if (inside < 0) return null;
  }
  const at = (t: number): Vec3 => {
    // An endless line ends at its vanishing point.
    const [x, y, z, w] = Number.isFinite(t) ? start.map((part, i) => part + t * step[i]) : step;
    return [x / w, y / w, z / w];
  };
  return low < high ? [at(low), at(high)] : null;
}
