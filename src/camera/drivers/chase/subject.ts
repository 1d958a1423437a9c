import { vec3 } from 'gl-matrix';
import { HUGE } from '../../../math/scalar.js';
import type { Vec3 } from '../../../math/types.js';
import type { Subject } from '../../../options/follow.js';
import { show } from '../../../options/text.js';

/** One subject, or the group that a follow camera may have left in the option. */
export type Chased = Subject | readonly Subject[];

function positionOf({ x, y, z }: Subject): Vec3 {
  const position: Vec3 = [+x, +y, +(z ?? 0)];
  if (position.every((part) => Math.abs(part) <= HUGE)) return position;
  throw new RangeError(`${show([x, y, z ?? 0])} is not a valid position`);
}

/** Where a subject is, or the centre of the box around a group; null for an empty one. */
export function locate(subject: Chased): Vec3 | null {
  if ('x' in subject) return positionOf(subject);
  if (!subject.length) return null;
  const lowest = positionOf(subject[0]);
  const highest: Vec3 = [...lowest];
  for (const position of subject.map(positionOf)) {
    vec3.min(lowest, lowest, position);
    vec3.max(highest, highest, position);
  }
  return vec3.lerp(lowest, lowest, highest, 0.5) as Vec3;
}
