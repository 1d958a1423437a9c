// Converts the partial poses that a page gives into the full states that a move goes through.
import type { Context } from './stages.js';
import { ANGLES, cloneState, createState, type ReadonlyState, type State } from './state.js';
import { Path } from './transitions/path.js';

/** Returns a copy of `state`, overwritten with the parts that `pose` has. */
export function withPose(state: ReadonlyState, pose: object, context: Context): State {
  const copy = cloneState(state);
  context.space.write(copy, pose, context);
  return copy;
}

/**
 * Like `withPose`, but adds whole turns to each changed angle, to bring it as close to the angle in
 * `near` as the limits allow.
 */
export function withPoseNear(
  state: ReadonlyState,
  pose: object,
  near: ReadonlyState,
  context: Context,
): State {
  const copy = withPose(state, pose, context);
  for (const angle of ANGLES) {
    if (copy[angle] === state[angle]) continue;
    copy[angle] = context.space.nearestAngle(angle, copy[angle], near[angle], context);
  }
  return copy;
}

/**
 * Returns `first` and a state for each pose. A part that a pose omits stays as in the stop before.
 */
export function stopsFrom(first: State, poses: readonly object[], context: Context): State[] {
  let last = first;
  return [first, ...poses.map((pose) => (last = withPoseNear(last, pose, last, context)))];
}

/** Returns the state at `share`, from 0 to 1, along the path from the first pose to the last. */
export function stateAlong(poses: readonly object[], share: number, context: Context): State {
  // Write the poses in reverse, so that each part comes from the earliest pose that has it.
  const first = cloneState(context.goal);
  for (const pose of [...poses].reverse()) context.space.write(first, pose, context);
  const stops = stopsFrom(first, poses.slice(1), context);
  return new Path(context, stops, context.space.arcs).at(createState(), share);
}
