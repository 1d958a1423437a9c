import type { Rect } from '../math/types.js';
import { cameraOptions } from './camera.js';
import { flag, keyword, type Kind, or } from './kind.js';
import { angle, area, positive, vec2 } from './numbers.js';
import { poseOf, row, withConflict } from './table.js';

export const ZOOM_NAMES = ['fit', 'fit-width', 'fit-height'] as const;
export type ZoomName = (typeof ZOOM_NAMES)[number];

const zoom = ZOOM_NAMES.reduce<Kind<number | ZoomName>>(
  (kind, name) => or(kind, name, name),
  positive,
);

/** The options that make up a 2D pose. */
export const pose2dOptions = {
  /** The world point at the centre of the view. */
  position: row(vec2, [0, 0]),
  /**
   * The magnification, in CSS pixels per world unit. `fit` asks for the smallest zoom that `limits`
   * allows. `fit-width` and `fit-height` make that side of `limits` fill the view.
   */
  zoom: row(zoom, 1),
  /** The camera's clockwise rotation, in degrees. */
  rotation: row(angle, 0),
  /**
   * How much more y is magnified than x. A unit of x covers `zoom` pixels, and a unit of y covers
   * `zoom` × `stretch`. In follow mode it is always 1.
   */
  stretch: row(positive, 1),
};

/** `none` unsets the option, whereas `content` is stored as null until it has been measured. */
const limits = or(or(area, 'content', null), 'none', undefined) as Kind<Rect | null>;

const fillsNothing = ({ limits, limitsFit }: Record<string, unknown>): boolean =>
  limitsFit === 'fill' && limits === undefined;

const LIMITS_FITS = ['cover', 'contain', 'scale-down', 'center'] as const;

export const axes = keyword('x', 'y', 'both');
export type Axes = ReturnType<typeof axes.read>;

/** The options that `2d` and `follow` share. */
export const planarOptions = {
  ...pose2dOptions,
  ...cameraOptions,
  /**
   * The rectangle of the world that the view must stay in. `content` means the box around the
   * children of the HTML layers.
   */
  limits: withConflict(row(limits, null), (given) =>
    fillsNothing(given)
      ? 'none is not allowed with limits-fit="fill", which needs a rectangle.'
      : null,
  ),
  /**
   * How `limits` applies. With `cover`, nothing outside it ever shows. With `contain`, the camera
   * may zoom out until all of it shows. `scale-down` is like `contain`, but always allows zooming
   * out to 1. With `center`, only the centre of the view must stay inside.
   */
  limitsFit: row(keyword(...LIMITS_FITS), 'cover'),
  /**
   * Rounds the drawn position to whole buffer pixels, for crisp pixel art. The pose itself is not
   * rounded.
   */
  pixelSnap: row(flag, false),
  /** Makes y run up the screen. HTML layers and markers are not mirrored. */
  yUp: row(flag, false),
  /**
   * The pose that `reset()` and the Home key return to. The default is the pose that your page had
   * set at the first frame.
   */
  home: row(poseOf(pose2dOptions), null),
};

export const camera2dOptions = {
  ...planarOptions,
  /**
   * How `limits` applies. With `cover`, nothing outside it ever shows. With `contain`, the camera
   * may zoom out until all of it shows. `scale-down` is like `contain`, but always allows zooming
   * out to 1. With `center`, only the centre of the view must stay inside. With `fill`, each axis
   * has its own scale and may zoom out until `limits` fills it, as in a chart.
   */
  limitsFit: withConflict(row(keyword(...LIMITS_FITS, 'fill'), 'cover'), (given) =>
    fillsNothing(given) ? '"fill" needs limits. Set them before it, or together with it.' : null,
  ),
  /**
   * The world axes that input and `zoomBy` scale. `min-zoom` and `max-zoom` limit the scale of each
   * such axis.
   */
  zoomAxes: row(axes, 'both'),
  /**
   * The world axes that input and `panBy` move along. A finger that moves along the other axis
   * scrolls the page.
   */
  panAxes: row(axes, 'both'),
  /**
   * With `bounce`, a drag, a pinch or a fling can pull the picture a little past the limits, and it
   * springs back.
   */
  overscroll: row(keyword('none', 'bounce'), 'none'),
};
