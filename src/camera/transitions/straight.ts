import { vec3 } from 'gl-matrix';
import { clamp } from '../../math/scalar.js';
import { Y } from '../../math/vectors.js';
import { altitudeOf, seaLevelOf } from '../globe/altitude.js';
import type { Context } from '../stages.js';
import type { ReadonlyState, State } from '../state.js';
import { mixAngles } from '../turning.js';

/**
 * Returns `growth * share`, where `growth` is the logarithm of a scale factor. The result is
 * clamped, so that an easing that overshoots passes either end by at most a factor of 2.
 */
function partOf(growth: number, share: number): number {
  return clamp(growth * share, Math.min(growth, 0) - Math.LN2, Math.max(growth, 0) + Math.LN2);
}

/** Returns the share of its way that the anchor has gone, along an axis that widens by `growth`. */
function alongAt(share: number, growth: number): number {
  return growth ? Math.expm1(partOf(growth, share)) / Math.expm1(growth) : share;
}

function mixScales(from: number, to: number, share: number): number {
  return from === to ? to : from * Math.exp(partOf(Math.log(to / from), share));
}

/**
 * Interpolates in a straight line between two states, so that the picture moves at an even speed.
 * Zoom and radius change logarithmically, and the anchor moves in step with the view's width.
 * `growth` is the logarithm of the factor by which the view widens. `out` may be `from` or `to`.
 */
export function mixEvenly(
  out: State,
  from: ReadonlyState,
  to: ReadonlyState,
  share: number,
  growth: number,
  { turning, options }: Context,
): State {
  const seaLevel = seaLevelOf(options);
  const alongY = alongAt(share, growth - Math.log(to.stretch / from.stretch));
  const y = from.anchor[Y] + alongY * (to.anchor[Y] - from.anchor[Y]);
  vec3.lerp(out.anchor, from.anchor, to.anchor, alongAt(share, growth))[Y] = y;
  // Over a globe it is the angles that move the picture along.
  mixAngles(out, from, to, seaLevel ? alongAt(share, growth) : share, turning);
  out.radius =
    from.radius === to.radius
      ? to.radius
      : seaLevel + mixScales(altitudeOf(from, seaLevel), altitudeOf(to, seaLevel), share);
  out.zoom = mixScales(from.zoom, to.zoom, share);
  out.stretch = mixScales(from.stretch, to.stretch, share);
  return out;
}
