import { vec3 } from 'gl-matrix';
import type { Pose3D } from '../../math/poses.js';
import { RADIANS } from '../../math/scalar.js';
import { along, withYUp } from '../../math/vectors.js';
import { refuse } from '../../options/kind.js';
import type { OtherCamera } from '../pose-source.js';
import type { Context } from '../stages.js';
import { ANGLES, cloneState } from '../state.js';

/** A camera within this many radians of a pole looks straight at it, up to a 32-bit float's error. */
const AT_POLE = 1e-6;

function zoomMatching({ spread, halfHeight }: OtherCamera, context: Context): number {
  const view = context.viewOf({ ...context.goal, zoom: 1 });
  if (view.isPerspective ? halfHeight : spread) {
    const [wanted, present] = halfHeight
      ? ['orthographic', 'perspective']
      : ['perspective', 'orthographic'];
    refuse(
      RangeError,
      `source: it is ${wanted}, and this view is ${present}. Set projection="${wanted}" first.`,
    );
  }
  if (spread) return view.halfHeight / view.distance / spread;
  return halfHeight ? view.halfHeight / halfHeight : context.goal.zoom;
}

/** Returns the pose at which a 3D camera shows what another one does. */
export function poseMatching(other: OtherCamera, context: Context): Required<Pose3D> {
  const { goal, space, view } = context;
  const [x, y, z] = withYUp(other.back, view.vertical);
  const [rightX, , rightZ] = withYUp(other.right, view.vertical);
  const isAtPole = Math.hypot(x, z) < AT_POLE;

  const state = cloneState(goal);
  // At a pole the yaw does what a roll would, so that the horizon comes back level.
  state.yaw = (isAtPole ? Math.atan2(-rightZ, rightX) : Math.atan2(x, z)) / RADIANS;
  state.pitch = isAtPole ? 90 * Math.sign(y) : Math.atan2(y, Math.hypot(x, z)) / RADIANS;
  const level = context.viewOf({ ...state, roll: 0 });
  state.roll =
    Math.atan2(-vec3.dot(other.right, level.up), vec3.dot(other.right, level.right)) / RADIANS;
  const [yaw, pitch, roll] = ANGLES.map(
    (angle) => space.nearestAngle(angle, state[angle], goal[angle], context) + 0,
  );

  const { radius } = goal;
  const target = along(other.eye, context.viewOf(state).back, -radius);
  return {
    position: other.eye,
    target,
    radius,
    yaw,
    pitch,
    roll,
    zoom: zoomMatching(other, context),
  };
}
