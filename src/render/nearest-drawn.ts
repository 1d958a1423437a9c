import type { Vec2 } from '../math/types.js';
import type { DepthBlock } from './surface.js';

export interface DrawnPixel {
  /** The pixel's centre, in fractions of the picture's width and height. */
  place: Vec2;
  depth: number;
  /** Whether this is the pixel that was picked, and not a neighbour. */
  isHit: boolean;
}

/**
 * Returns the drawn pixel nearest to the block's centre, within its radius. In a tie, the one
 * nearest to the camera wins.
 */
export function nearestDrawn({
  depths,
  rect,
  centre,
  radius,
  size,
}: DepthBlock): DrawnPixel | null {
  const [left, bottom, width] = rect;
  let nearest: DrawnPixel | null = null;
  let least = radius ** 2;
  for (let index = 0; index < depths.length; index++) {
    const depth = depths[index];
    if (!depth) continue;
    const x = left + (index % width);
    const y = bottom + Math.floor(index / width);
    const squared = (x - centre[0]) ** 2 + (y - centre[1]) ** 2;
    if (squared > least || (squared === least && nearest && depth <= nearest.depth)) continue;
    least = squared;
    nearest = { place: [(x + 0.5) / size[0], 1 - (y + 0.5) / size[1]], depth, isHit: !squared };
  }
  return nearest;
}
