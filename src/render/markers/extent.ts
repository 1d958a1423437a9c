import type { Size } from '../../math/types.js';

/** The bounds of a marker, including overflowing content, from the top left of its own box. */
export interface Extent {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Measures a marker's extent, reusing `range`. Call it when layout is clean, or it forces one. */
export function extentOf(element: HTMLElement, { width, height }: Size, range: Range): Extent {
  // The scrolling area is exact under any transform, but reaches only right and down.
  const right = Math.max(width, element.scrollWidth);
  const bottom = Math.max(height, element.scrollHeight);
  range.selectNodeContents(element);
  const content = range.getBoundingClientRect();
  if (!content.width && !content.height) return { left: 0, top: 0, right, bottom };
  const box = element.getBoundingClientRect();
  const scale = box.width / width || 1;
  const left = Math.min((content.left - box.left) / scale, 0);
  const top = Math.min((content.top - box.top) / scale, 0);
  return { left, top, right, bottom };
}
