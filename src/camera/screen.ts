import type { Size, Vec2 } from '../math/types.js';

/** The viewport in CSS pixels, and the part of it that the page's panels leave free. */
export interface Screen extends Size {
  pixelRatio: number;
  /** Until the first resize, the size is nominal. */
  isReal: boolean;
  free: Size;
  /** The middle of the free part, where the camera's centre shows. */
  centre: Vec2;
}

export function createScreen(): Screen {
  const size = { width: 800, height: 600 };
  return { ...size, pixelRatio: 1, isReal: false, free: size, centre: [400, 300] };
}
