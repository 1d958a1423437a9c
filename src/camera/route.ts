// From the parts of poses that a page gives to the states that a move goes through.
import type { Context } from './stages.js';
import { ANGLES, cloneState, createState, type ReadonlyState, type State } from './state.js';
import { Path } from './transitions/path.js';

/** A copy of a state, with the given parts of a pose. */
export function written(state: ReadonlyState, pose: object, context: Context): State {
  const copy = cloneState(state);
  context.space.write(copy, pose, context);
  return copy;
}

/** The same, with each angle that changes as few whole turns from `near` as the limits allow. */
export function writtenNear(
  state: ReadonlyState,
  pose: object,
  near: ReadonlyState,
  context: Context,
): State {
  const copy = written(state, pose, context);
  for (const angle of ANGLES) {
    if (copy[angle] === state[angle]) continue;
    copy[angle] = context.space.nearestAngle(angle, copy[angle], near[angle], context);
  }
  return copy;
}

/** A first stop, and one for each pose, which keeps what it leaves out from the one before. */
export function stopsFrom(first: State, poses: readonly object[], context: Context): State[] {
  let last = first;
  return [first, ...poses.map((pose) => (last = writtenNear(last, pose, last, context)))];
}

/** The state at a share of the path from the first pose to the last. */
export function stateAlong(poses: readonly object[], share: number, context: Context): State {
  // Backward, so that each part is left as the earliest pose that has it gives it.
  const first = cloneState(context.goal);
  for (const pose of [...poses].reverse()) context.space.write(first, pose, context);
  const stops = stopsFrom(first, poses.slice(1), context);
  return new Path(context, stops, context.space.arcs).at(createState(), share);
}
