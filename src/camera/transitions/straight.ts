import { vec3 } from 'gl-matrix';
import { clamp } from '../../math/scalar.js';
import type { ReadonlyState, State } from '../state.js';
import { mixAngles, type Turning } from '../turning.js';

/** A share of a logarithm. An easing that overshoots gets at most a factor of 2 past either end. */
function partOf(growth: number, share: number): number {
  return clamp(growth * share, Math.min(growth, 0) - Math.LN2, Math.max(growth, 0) + Math.LN2);
}

function mixScales(from: number, to: number, share: number): number {
  return from === to ? to : from * Math.exp(partOf(Math.log(to / from), share));
}

/**
 * The state at a share of the straight way between two, on which the picture passes evenly: scales
 * change in their logarithm, and the anchor in step with the view's width, which grows by
 * the logarithm `growth`. `out` may be either.
 */
export function mixEvenly(
  out: State,
  from: ReadonlyState,
  to: ReadonlyState,
  share: number,
  growth: number,
  turning: Turning,
): State {
  const along = growth ? Math.expm1(partOf(growth, share)) / Math.expm1(growth) : share;
  vec3.lerp(out.anchor, from.anchor, to.anchor, along);
  mixAngles(out, from, to, share, turning);
  out.radius = mixScales(from.radius, to.radius, share);
  out.zoom = mixScales(from.zoom, to.zoom, share);
  return out;
}
