// Over a globe, the distance that counts is the one to its surface, and not the one to the target.
import { TINY } from '../../math/scalar.js';
import type { ReadonlyState } from '../state.js';

interface GlobeOptions {
  globeRadius?: number | null;
  projection?: string;
}

/** Returns `globe-radius`, or 0 where there is no globe. Only orbit mode has the option. */
export const globeRadiusOf = (options: object): number =>
  (options as GlobeOptions).globeRadius ?? 0;

/** Returns the radius from which the altitude counts. Without perspective it makes no difference. */
export const seaLevelOf = (options: object): number =>
  (options as GlobeOptions).projection === 'perspective' ? globeRadiusOf(options) : 0;

/** Returns the eye's height above the globe, or without one the radius. */
export function altitudeOf({ radius }: ReadonlyState, seaLevel: number): number {
  return seaLevel ? Math.max(radius - seaLevel, TINY) : radius;
}

/** Returns how many times larger the globe's surface shows than it would at the target's depth. */
export function magnificationOf(state: ReadonlyState, options: object): number {
  const seaLevel = seaLevelOf(options);
  return seaLevel ? state.radius / altitudeOf(state, seaLevel) : 1;
}
