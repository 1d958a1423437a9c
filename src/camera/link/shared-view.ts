// What linked cameras tell each other about their views, and how one takes another's.
import type { Pose2D } from '../../math/poses.js';
import { turnedBounds } from '../../math/rectangles.js';
import type { Size } from '../../math/types.js';
import { X, Y } from '../../math/vectors.js';
import type { Axes } from '../../options/camera-2d.js';
import type { Source } from '../host.js';
import { fills, scalesOf, setScales } from '../spaces/scales.js';
import type { Context } from '../stages.js';
import type { State } from '../state.js';

/** The parts of a view that can each have another leader. A 3D pose is one part. */
export type Part = 'rotation' | 'x' | 'y' | 'pose';

/** A leader's view at one moment. */
export interface SharedView {
  goal: object;
  /** Where the leader is on its way to the goal. */
  eased: object;
  isMoving: boolean;
  /** Whether that movement is a timed one, which input cuts short. */
  isFlying: boolean;
  source: Source;
  /** The size of the leader's view, and whether `limits-fit="fill"` makes its range count. */
  free: Size;
  fills: boolean;
}

export function partsOf({ space }: Context, axes: Axes): Part[] {
  if (space.axes === 3) return ['pose'];
  // The rotation comes first, since the visible range depends on it.
  return axes === 'both' ? ['rotation', 'x', 'y'] : [axes];
}

/** Writes one part of a leader's goal or eased pose into a follower's state. */
export function takePart(
  state: State,
  part: Part,
  view: SharedView,
  which: 'goal' | 'eased',
  context: Context,
): void {
  if (part === 'pose') return context.space.write(state, view[which], context);
  const { position, zoom, stretch, rotation } = view[which] as Required<Pose2D>;
  if (part === 'rotation') return void (state.yaw = rotation);

  const [axis, side] = part === 'x' ? [X, 'width' as const] : [Y, 'height' as const];
  const scales = scalesOf(state);
  scales[axis] = axis === X ? zoom : zoom * stretch;
  if (view.fills || fills(context.options)) {
    const own = turnedBounds(context.screen.free, state.yaw);
    scales[axis] *= own[side] / turnedBounds(view.free, rotation)[side];
  }
  setScales(state, scales);
  state.anchor[axis] = position[axis];
}
