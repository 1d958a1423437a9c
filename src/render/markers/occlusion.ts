import type { View } from '../../camera/view.js';
import type { Vec2 } from '../../math/types.js';
import type { Solids } from '../picking.js';

/** A marker on a slanted surface lies this many pixels' worth behind the depth of its pixel. */
const SLANT_PIXELS = 6;
/** The error of a depth read without clip control, as a share of the whole range. */
const COARSE_DEPTH = 2e-7;

/** What markers are hidden behind. */
export interface Occluder extends Solids {
  /** At shares of the picture's width and height. */
  depthsAt(places: Vec2[]): ArrayLike<number>;
  readonly isPrecise: boolean;
}

/** How far in front of the eye something has to be, at most, to hide a point at that distance. */
export function hidingDistance(view: View, distance: number): number {
  const unitsPerPixel = view.unitsPerPixel * (view.isPerspective ? distance / view.distance : 1);
  return distance - SLANT_PIXELS * unitsPerPixel;
}

/** Whether a point so far in front of the eye lies behind what has that reversed depth. */
export function isBehind(view: View, distance: number, depth: number, isPrecise: boolean): boolean {
  if (!depth) return false;
  const error = isPrecise && view.isPerspective ? depth * 1e-6 : COARSE_DEPTH;
  return hidingDistance(view, distance) > view.distanceAt(Math.max(depth - error, 0));
}
