import type { Rect } from '../math/types.js';

/** The smallest rect around both. */
export function union(extent: Rect | undefined, rect: Rect): Rect {
  if (!extent) return [...rect];
  const x = Math.min(extent[0], rect[0]);
  const y = Math.min(extent[1], rect[1]);
  const right = Math.max(extent[0] + extent[2], rect[0] + rect[2]);
  const bottom = Math.max(extent[1] + extent[3], rect[1] + rect[3]);
  return [x, y, right - x, bottom - y];
}
