import type { Vec2, Vec3 } from '../math/types.js';
import { flag, keyword, type Kind } from './kind.js';
import { lengths } from './length.js';
import { number, pair, vec2, vec3 } from './numbers.js';
import { row } from './table.js';
import { toList } from './text.js';
import { text } from './words.js';

export const layerOptions = {
  /**
   * In 2D, how much of the camera's movement applies to this layer, for x and y. At 1 the layer
   * moves with the world, and at 0 it stays put.
   */
  parallax: row(pair(number), [1, 1]),
  /** The camera position at which a layer with `parallax` lines up with the world. */
  parallaxOrigin: row(vec2, [0, 0]),
};

export const canvasLayerOptions = {
  ...layerOptions,
  /**
   * The coordinates that the context takes in 2D. With `screen` they are the camera's pixels, and
   * you place things with `frame.transform`. Lines and text then keep their size, and positions
   * stay exact at any scale.
   */
  units: row(keyword('world', 'screen'), 'world'),
};

export const externalLayerOptions = {
  ...layerOptions,
  /**
   * The range of clip-space depth in the frame's matrices: `standard` is OpenGL's -1 to 1,
   * `zero-to-one` is WebGPU's, and `reversed` runs from 1 (near) to 0 (far).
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
  /** The point of the marker that lies on `position`, measured from the marker's top left. */
  anchor: row(pair(lengths('pixels or a percentage')), ['50%', '50%']),
  /** With `screen` the marker keeps its size. With `world` it zooms and rotates with a 2D world. */
  scale: row(keyword('screen', 'world'), 'screen'),
  /** In 3D, hides the marker while its point is behind something that was drawn. */
  occlude: row(flag, false),
  /** Makes a press on the marker pick and move the camera, like a press on the canvas. */
  passThrough: row(flag, false),
};

export const rigNameOptions = {
  /** The name by which the viewport's `active-camera` selects this rig. */
  name: row(text, null),
};
