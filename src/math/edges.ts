import type { Rect, Vec2 } from './types.js';

/** A rectangle by its edges. For an axis, the low one is at `[axis]`, the high at `[axis + 2]`. */
export type Edges = [left: number, top: number, right: number, bottom: number];

export function edgesOf([x, y, width, height]: Rect, margin = 0): Edges {
  return [x - margin, y - margin, x + width + margin, y + height + margin];
}

/** Whether two rectangles have any point in common, if only on an edge. */
export function touch(a: Edges, b: Edges): boolean {
  return a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];
}

/** Whether two rectangles share some area. Touching at an edge doesn't count. */
export function overlap(a: Edges, b: Edges): boolean {
  return a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
}

/** Returns the distance from a point to a rectangle, which is 0 for a point inside. */
export function distanceTo(edges: Edges, point: Vec2): number {
  const across = Math.max(edges[0] - point[0], point[0] - edges[2], 0);
  const down = Math.max(edges[1] - point[1], point[1] - edges[3], 0);
  return Math.sqrt(across * across + down * down);
}

/** Returns the strips of `a` that stick out of `b`, at most one per side. `a` must overlap `b`. */
export function stripsOutside(a: Edges, b: Edges): Edges[] {
  const [left, top, right, bottom] = a;
  const strips: Edges[] = [
    [left, top, b[0], bottom],
    [left, top, right, b[1]],
    [b[2], top, right, bottom],
    [left, b[3], right, bottom],
  ];
  return strips.filter((strip) => strip[0] < strip[2] && strip[1] < strip[3]);
}
