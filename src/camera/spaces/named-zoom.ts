import { turnedBounds } from '../../math/rectangles.js';
import type { Size } from '../../math/types.js';
import { ZOOM_NAMES, type ZoomName } from '../../options/camera-2d.js';

/** A request holds a named zoom as 0, −1 and so on. The limits replace it in the goal. */
export const isNamedZoom = (zoom: number): boolean => zoom <= 0;

export const encodeZoom = (zoom: number | ZoomName): number =>
  typeof zoom === 'number' ? zoom : 0 - ZOOM_NAMES.indexOf(zoom);

export const decodeZoom = (zoom: number): number | ZoomName =>
  isNamedZoom(zoom) ? ZOOM_NAMES[0 - zoom] : zoom;

/**
 * Returns the zoom at which `limits`, turned by `rotation`, fill the width or the height of `free`.
 * For `fit` it returns 0, since that asks for the least that the limits allow.
 */
export function resolveZoom(zoom: number, limits: Size, rotation: number, free: Size): number {
  const name = decodeZoom(zoom);
  const side = name === 'fit-width' ? 'width' : name === 'fit-height' ? 'height' : null;
  return side ? free[side] / turnedBounds(limits, rotation)[side] : zoom;
}
