import type { Vec2 } from '../math/types.js';
import type { Collider } from './collision.js';
import { insetOptions } from './inset.js';
import { flag, keyword, type Kind, or, refuse } from './kind.js';
import { bound, numeric, positive, seconds, tuple } from './numbers.js';
import { callbackRow, row } from './table.js';
import { text } from './words.js';

const count = numeric('a whole number from 0', (value) => Number.isInteger(value) && value >= 0);
const pixels = numeric('', (value) => Number.isInteger(value) && value > 0 && value <= 16384);
const resolution = tuple<Vec2>('a width and height in whole pixels, 1 to 16384', pixels, pixels);

const pickRadius = numeric('a number of pixels from 0 to 64', (value) => value >= 0 && value <= 64);

/** An element, as far as code without the DOM's types can tell. */
export interface ViewportReference {
  readonly localName: string;
}

const viewportOrId: Kind<string | ViewportReference> = {
  accepts: 'a viewport or its id',
  isLive: true,
  read(value) {
    const isElement = typeof (value as Partial<ViewportReference>).localName === 'string';
    return isElement || typeof value === 'string'
      ? (value as string | ViewportReference)
      : refuse();
  },
};

/** The options of the viewport itself, whichever camera is active. */
export const viewportOptions = {
  /**
   * `reversed` draws to a 32-bit float depth buffer with near at 1 and far at 0. `standard` is the
   * canvas's own framebuffer and the usual OpenGL depth.
   */
  depth: row(keyword('reversed', 'standard'), 'reversed'),
  /** Adds 8 stencil bits. */
  stencil: row(flag, false),
  /** Samples a pixel for antialiasing; 0 is off. */
  samples: row(count, 4),
  /** The most buffer pixels to a CSS pixel. Not applied under `pixel-snap` unless set. */
  maxPixelRatio: row(bound(positive, Infinity), 2),
  /** Fixes the buffer at this size, shown unsmoothed at the largest whole scale that fits. */
  resolution: row(or(resolution, 'none', null), null),
  /** `demand` draws only while something changes. With `never`, the page calls `renderFrame`. */
  frameloop: row(keyword('demand', 'always', 'never'), 'demand'),
  /** The name of the `<camera-rig>` to look through; none for the viewport's own camera. */
  activeCamera: row(text, null),
  /** Seconds over which a switch between two 3D or two 2D cameras eases. */
  blend: row(seconds, 0),
  /** The id of another viewport, or that element, whose layers this one draws before its own. */
  layersFrom: row(viewportOrId, null),
  /**
   * In 3D, finds surfaces for picks, pivots, zoom to the cursor and `occlude`, which take the nearer
   * of its answer and the depth buffer's. Unset under `layers-from`, the source's is used.
   */
  pickCollider: callbackRow<Collider>(),
  /**
   * Over the background, a pick, a surface pivot and a zoom to the cursor take the nearest drawn
   * pixel within this many pixels: for points and lines.
   */
  pickRadius: row(pickRadius, 0),
  ...insetOptions,
};
