import type { Vec2 } from '../math/types.js';
import { axes } from './camera-2d.js';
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

/** A viewport element, typed so that it compiles without the DOM's types. */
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
   * The kind of depth buffer. `reversed` draws to a 32-bit float depth buffer, with near at 1 and
   * far at 0. `standard` draws to the canvas's own framebuffer, with the usual OpenGL depth.
   */
  depth: row(keyword('reversed', 'standard'), 'reversed'),
  /** Adds an 8-bit stencil buffer. */
  stencil: row(flag, false),
  /** The number of samples per pixel for antialiasing (MSAA). 0 is off. */
  samples: row(count, 4),
  /**
   * Caps the device pixel ratio: the most buffer pixels per CSS pixel. With `pixel-snap`, the cap
   * only applies if you set it.
   */
  maxPixelRatio: row(bound(positive, Infinity), 2),
  /**
   * Draws at this fixed size in pixels, as for pixel art. The picture is shown without smoothing,
   * at the largest whole-number scale that fits.
   */
  resolution: row(or(resolution, 'none', null), null),
  /**
   * When frames run. `demand` draws only while something changes, and `always` draws continuously.
   * With `never`, you call `renderFrame` yourself.
   */
  frameloop: row(keyword('demand', 'always', 'never'), 'demand'),
  /** The name of the `<camera-rig>` to use. When unset, the viewport uses its own camera. */
  activeCamera: row(text, null),
  /**
   * Seconds that a switch of `active-camera` takes, between two 3D or two 2D cameras. With 0 the
   * switch is instant.
   */
  blend: row(seconds, 0),
  /**
   * Another viewport, or its id. This viewport draws the other one's layers and then its own. Use
   * it for a minimap or a split screen.
   */
  layersFrom: row(viewportOrId, null),
  /**
   * Your function that casts a ray at a 3D scene, to find surfaces for picks, `orbit-around`,
   * `zoom-to` and `occlude`. The viewport uses this function's hit or the depth buffer's, whichever
   * is nearer. When unset, a viewport with `layers-from` uses the other viewport's function.
   */
  pickCollider: callbackRow<Collider>(),
  /**
   * Makes points and lines easier to hit. Over the background, a pick, a surface pivot or a zoom to
   * the cursor uses the nearest drawn pixel within this many pixels.
   */
  pickRadius: row(pickRadius, 0),
  /**
   * The name of a group of viewports in one document that pan and zoom together. Each stays inside
   * its own limits. A viewport that joins the group jumps to the group's view. 2D and 3D viewports
   * don't affect each other.
   */
  link: row(text, null),
  /**
   * In 2D, the world axes that this viewport shares through `link`: their position and scale, or under
   * `limits-fit="fill"` their visible range. `both` shares `rotation` too.
   */
  linkAxes: row(axes, 'both'),
  ...insetOptions,
};
