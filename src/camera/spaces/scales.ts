// A 2D view has a scale for each world axis, in pixels per unit. A state holds the two as `zoom` and
// `stretch`.
import type { Vec2 } from '../../math/types.js';
import { X, Y } from '../../math/vectors.js';
import type { Axes, camera2dOptions } from '../../options/camera-2d.js';
import type { Values } from '../../options/table.js';
import type { ReadonlyState, State } from '../state.js';

/** Only the mode `2d` has these options, so they are looked up in any mode's. */
type AnyOptions = Partial<Values<typeof camera2dOptions>>;

export const zoomAxesOf = (options: object): Axes => (options as AnyOptions).zoomAxes ?? 'both';
export const panAxesOf = (options: object): Axes => (options as AnyOptions).panAxes ?? 'both';

/** Whether `limits-fit="fill"` applies. Follow mode takes a `fill` that `2d` has left for `cover`. */
export const fills = (options: object): boolean =>
  'zoomAxes' in options && (options as AnyOptions).limitsFit === 'fill';

/** Whether `axes` includes `axis`, which is X or Y. */
export const includes = (axes: Axes, axis: number): boolean => axes !== (axis === X ? 'y' : 'x');

export const scalesOf = ({ zoom, stretch }: ReadonlyState): Vec2 => [zoom, zoom * stretch];

export function setScales(state: State, scales: Readonly<Vec2>): void {
  // Dividing anew could change an unchanged stretch by a rounding error.
  if (scales[X] * state.stretch !== scales[Y]) state.stretch = scales[Y] / scales[X];
  state.zoom = scales[X];
}

/** Multiplies the scale of each of `axes` by `factor`. */
export function zoomAlong(state: State, factor: number, axes: Axes): State {
  if (axes !== 'y') state.zoom *= factor;
  if (axes === 'x') state.stretch /= factor;
  if (axes === 'y') state.stretch *= factor;
  return state;
}

/** Returns the world axis that runs along an axis of the screen, or null at an oblique rotation. */
export function worldAxisAlong(screenAxis: number, rotation: number): number | null {
  return rotation % 90 ? null : (screenAxis + Math.abs(rotation / 90)) % 2;
}

/** Returns the axis of the screen along which `pan-axes` lets nothing move, if there is one. */
export function lockedScreenAxis(options: object, rotation: number): number | null {
  const axes = panAxesOf(options);
  // A quarter turn swaps the axes, so the same map serves in both directions.
  return axes === 'both' ? null : worldAxisAlong(axes === 'x' ? Y : X, rotation);
}
