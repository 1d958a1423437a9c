import { camera3dOptions } from './camera-3d.js';
import { followOptions } from './follow.js';
import { or } from './kind.js';
import { seconds, vec3 } from './numbers.js';
import { onFoot } from './scene.js';
import { row, type Values } from './table.js';

export const chaseOptions = onFoot({
  ...camera3dOptions,
  /** The live object that the target follows. A missing `z` is 0. */
  subject: row(followOptions.subject, null),
  /** From the subject to the target: to the camera's right, along the up axis, and level ahead. */
  targetOffset: row(vec3, [0, 0, 0]),
  /** Level and vertical: a 60 Hz frame closes 1 / lag of the gap to a still subject. */
  lag: row(followOptions.lag, [8, 16]),
  /** Seconds after the last input from which the yaw swings behind a moving subject. */
  recenterDelay: row(or(seconds, 'none', Infinity), Infinity),
});

export type ChaseOptions = Values<typeof chaseOptions>;
