import type { Numbers, Vec3 } from '../math/types.js';
import type { Kind } from '../options/kind.js';
import { angle, vec2, vec3 } from '../options/numbers.js';
import { record } from '../options/table.js';
import { toList } from '../options/text.js';

/** The options of `rotateBy`. */
export interface RotateByOptions {
  /** The degrees to turn clockwise about the line of sight. The default is 0. */
  roll?: number;
  /** A world point that stays at the same place on screen during the turn. A missing z is 0. */
  about?: Numbers | null;
}

const point: Kind<Vec3> = {
  accepts: '2 or 3 numbers, x y z',
  read: (value, name) =>
    toList(value).length === 2 ? [...vec2.read(value, name), 0] : vec3.read(value, name),
};

export const rotateByOptions = record({ roll: angle, about: point }, 'an option of rotateBy');
