import type { Vec2, Vec3 } from '../math/types.js';
import { flag, keyword, type Kind } from './kind.js';
import { lengths } from './length.js';
import { number, pair, vec2, vec3 } from './numbers.js';
import { row } from './table.js';
import { toList } from './text.js';
import { text } from './words.js';

export const layerOptions = {
  /** In 2D, the share of the camera's movement that this layer sees, for x and y. */
  parallax: row(pair(number), [1, 1]),
  /** The camera position at which this layer lines up with the world. */
  parallaxOrigin: row(vec2, [0, 0]),
};

export const externalLayerOptions = {
  ...layerOptions,
  /**
   * The clip depth that the frame's matrices give: `standard` is OpenGL's -1 to 1, `zero-to-one` is
   * WebGPU's, and `reversed` runs from 1 to 0.
   */
  depth: row(keyword('standard', 'zero-to-one', 'reversed'), 'standard'),
};

const point: Kind<Vec2 | Vec3> = {
  accepts: '2 or 3 numbers, x y or x y z',
  read: (value, name) => (toList(value).length > 2 ? vec3 : vec2).read(value, name),
};

export const markerOptions = {
  /** The world point that the marker is pinned to. */
  position: row(point, [0, 0, 0]),
  /** The point of the marker that is pinned, from its top left. */
  anchor: row(pair(lengths('pixels or a percentage')), ['50%', '50%']),
  /** `world` zooms and turns the marker with a 2D world. */
  scale: row(keyword('screen', 'world'), 'screen'),
  /** In 3D, hides the marker behind what was drawn. */
  occlude: row(flag, false),
  /** Presses on the marker pick and move the camera, as on the canvas. */
  passThrough: row(flag, false),
};

export const rigNameOptions = {
  /** What `active-camera` calls this rig. */
  name: row(text, null),
};
