import { camera3dOptions } from './camera-3d.js';
import { followOptions } from './follow.js';
import { or } from './kind.js';
import { angles, seconds, size, vec3 } from './numbers.js';
import { onFoot } from './scene.js';
import { row, type Values } from './table.js';

export const chaseOptions = onFoot({
  ...camera3dOptions,
  /**
   * The object that the target follows. Its position is read in every frame; a missing `z` is 0.
   */
  subject: row(followOptions.subject, null),
  /**
   * The target's offset from the subject: to the camera's right, along the up axis, and
   * horizontally ahead.
   */
  targetOffset: row(vec3, [0, 0, 0]),
  /**
   * How slowly the camera follows, horizontally and vertically. Each 60 Hz frame closes 1 / lag of
   * the distance to a subject that stands still.
   */
  lag: row(followOptions.lag, [8, 16]),
  /** Seconds after the last input until the camera starts to swing behind a moving subject. */
  recenterDelay: row(or(seconds, 'none', Infinity), Infinity),
  /** The top speed at which the camera swings behind a moving subject, in degrees per second. */
  recenterSpeed: row(
    or(
      angles('an angle above 0', (value) => value > 0),
      'none',
      Infinity,
    ),
    60,
  ),
  /**
   * If a wall pushes the eye closer to the target than this distance, the eye rises along the wall
   * and looks down. A value above `radius` counts as `radius`, and 0 turns climbing off.
   */
  climbRadius: row(size, 1.5),
});

export type ChaseOptions = Values<typeof chaseOptions>;
