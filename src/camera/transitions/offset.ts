// Offsets measure the difference between two states as it looks on screen, whatever the scale.
import { vec3 } from 'gl-matrix';
import { RADIANS } from '../../math/scalar.js';
import { createVec3, Y } from '../../math/vectors.js';
import { altitudeOf, magnificationOf, seaLevelOf } from '../globe/altitude.js';
import type { Context } from '../stages.js';
import { addStates, createState } from '../state.js';
import type { Offset, ReadonlyOffset, ReadonlyState, State } from '../state.js';

export const NO_OFFSET: ReadonlyOffset = createState();

const move = createVec3();

/** Returns how many world units wide the uncovered part of a state's view is, at the target or a globe's surface. */
export function widthOf(state: ReadonlyState, context: Context): number {
  const { free, width } = context.screen;
  return (
    (2 * context.viewOf(state).halfWidth * free.width) /
    width /
    magnificationOf(state, context.options)
  );
}

/** Returns the factor by which yaw and pitch count in an offset. Low over a globe they sweep its surface past. */
function weightOfTurn(state: ReadonlyState, context: Context): number {
  const seaLevel = seaLevelOf(context.options);
  return seaLevel ? (2 * seaLevel) / widthOf(state, context) : 1;
}

/** The logarithm of the factor by which the view widens. */
export function growthBetween(from: ReadonlyState, to: ReadonlyState, context: Context): number {
  return Math.log(widthOf(to, context) / widthOf(from, context));
}

export function scaleOffset(offset: ReadonlyOffset, scale: number): Offset {
  return addStates(createState(), NO_OFFSET, offset, scale);
}

/** Returns the offset that `displace` has to apply to `from` to get `to`. */
export function offsetBetween(from: ReadonlyState, to: ReadonlyState, context: Context): Offset {
  const offset = addStates(createState(), to, from, -1);
  context.turning.between(offset, from, to);
  vec3.scale(offset.anchor, offset.anchor, 1 / widthOf(from, context));
  offset.anchor[Y] *= from.stretch;
  offset.zoom = Math.log(to.zoom / from.zoom);
  offset.stretch = Math.log(to.stretch / from.stretch);
  const seaLevel = seaLevelOf(context.options);
  offset.radius = from.radius && Math.log(altitudeOf(to, seaLevel) / altitudeOf(from, seaLevel));
  const weight = weightOfTurn(from, context);
  offset.yaw *= weight;
  offset.pitch *= weight;
  return offset;
}

/** Caps the logarithm of a scale factor, so that the factor stays finite for any offset. */
const MOST_GROWTH = 70;
const factorOf = (logarithm: number): number =>
  Math.exp(Math.sign(logarithm) * Math.min(Math.abs(logarithm), MOST_GROWTH));

export function displace(state: State, by: ReadonlyOffset, scale: number, context: Context): State {
  vec3.copy(move, by.anchor)[Y] /= state.stretch;
  vec3.scaleAndAdd(state.anchor, state.anchor, move, scale * widthOf(state, context));
  const weight = weightOfTurn(state, context);
  context.turning.by(
    state,
    state,
    { yaw: by.yaw / weight, pitch: by.pitch / weight, roll: by.roll },
    scale,
  );
  state.zoom *= factorOf(by.zoom * scale);
  const seaLevel = seaLevelOf(context.options);
  state.radius = seaLevel + altitudeOf(state, seaLevel) * factorOf(by.radius * scale);
  state.stretch *= factorOf(by.stretch * scale);
  return state;
}

/**
 * Returns the total movement on screen along the straight path between two states. Unlike
 * `offsetBetween`, it allows for the view's width changing along the path.
 */
export function displacementBetween(
  from: ReadonlyState,
  to: ReadonlyState,
  context: Context,
): Offset {
  const displacement = offsetBetween(from, to, context);
  const growth = growthBetween(from, to, context);
  const shareAt = (each: number): number => (each ? each / Math.expm1(each) : 1);
  const share = shareAt(growth);
  vec3.multiply(displacement.anchor, displacement.anchor, [
    share,
    shareAt(growth - displacement.stretch),
    share,
  ]);
  if (seaLevelOf(context.options)) {
    displacement.yaw *= share;
    displacement.pitch *= share;
  }
  return displacement;
}

/**
 * Returns the perceived length of an offset, in view widths. Zoom is weighted as in van Wijk and
 * Nuij's metric with ρ = √2, and a turn by the distance that the edge of the view travels.
 */
export function lengthOf(offset: ReadonlyOffset): number {
  const { anchor, yaw, pitch, roll, zoom, radius, stretch } = offset;
  const scale = (zoom ** 2 + (zoom + stretch) ** 2) / 2;
  const turn = (yaw ** 2 + pitch ** 2 + roll ** 2) * RADIANS ** 2;
  return Math.sqrt(vec3.squaredLength(anchor) + (scale + radius ** 2 + turn) / 4);
}

export function distanceBetween(from: ReadonlyState, to: ReadonlyState, context: Context): number {
  return lengthOf(displacementBetween(from, to, context));
}
