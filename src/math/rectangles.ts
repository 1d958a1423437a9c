import { cosOf, sinOf } from './scalar.js';
import type { Rect, Size } from './types.js';

/** Returns the size of the axis-aligned bounding box of a rotated rectangle. */
export function turnedBounds({ width, height }: Size, degrees: number): Size {
  const cos = Math.abs(cosOf(degrees));
  const sin = Math.abs(sinOf(degrees));
  return { width: width * cos + height * sin, height: width * sin + height * cos };
}

/** Returns the largest scale at which `inner`, rotated by `degrees`, still fits in `outer`. */
export function scaleToFit(inner: Size, degrees: number, outer: Size): number {
  const bounds = turnedBounds(inner, degrees);
  return Math.min(outer.width / bounds.width, outer.height / bounds.height);
}

/** Returns the size of an axis-aligned rectangle that fits in `outer` rotated by `degrees`. */
export function uprightInside(outer: Size, degrees: number): Size {
  const shape = turnedBounds(outer, degrees);
  const scale = scaleToFit(shape, degrees, outer);
  return { width: shape.width * scale, height: shape.height * scale };
}

/** Returns the smallest rect around all of `rects`, or null if there are none. */
export function union(rects: Rect[]): Rect | null {
  if (!rects.length) return null;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y, width, height] of rects) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return [left, top, right - left, bottom - top];
}
