import type { Rect, Vec2 } from '../math/types.js';

/** The smallest rect around both. */
export function extendBounds(extent: Rect | undefined, rect: Rect): Rect {
  if (!extent) return [...rect];
  const x = Math.min(extent[0], rect[0]);
  const y = Math.min(extent[1], rect[1]);
  const right = Math.max(extent[0] + extent[2], rect[0] + rect[2]);
  const bottom = Math.max(extent[1] + extent[3], rect[1] + rect[3]);
  return [x, y, right - x, bottom - y];
}

/** The smallest rect around all the rects, or undefined if there are none. */
export function boundsOfAll(rects: Iterable<Rect>): Rect | undefined {
  let extent: Rect | undefined;
  for (const rect of rects) extent = extendBounds(extent, rect);
  return extent;
}

/** The smallest rect around the corners of a rect, once `transform` has moved them. */
export function boundsAfter([x, y, width, height]: Rect, transform: (corner: Vec2) => Vec2): Rect {
  const corner = (dx: number, dy: number): Rect => [...transform([x + dx, y + dy]), 0, 0];
  return [corner(0, 0), corner(width, 0), corner(0, height), corner(width, height)].reduce(
    extendBounds,
  );
}

export function shifted([x, y, width, height]: Rect, offset: Vec2): Rect {
  return [offset[0] + x, offset[1] + y, width, height];
}

export function centerOf([x, y, width, height]: Rect): Vec2 {
  return [x + width / 2, y + height / 2];
}
