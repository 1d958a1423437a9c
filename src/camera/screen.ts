import type { Size, Vec2 } from '../math/types.js';

/**
 * The viewport's size in CSS pixels. `free` is the size of the part that `inset` leaves uncovered.
 */
export interface Screen extends Size {
  pixelRatio: number;
  /** False until the first resize, while the size is only a placeholder. */
  isReal: boolean;
  free: Size;
  /** The middle of the free part, where the camera's centre shows. */
  centre: Vec2;
}

export function createScreen(): Screen {
  const size = { width: 800, height: 600 };
  return { ...size, pixelRatio: 1, isReal: false, free: size, centre: [400, 300] };
}
