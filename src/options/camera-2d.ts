import { cameraOptions } from './camera.js';
import { flag, keyword, type Kind, or } from './kind.js';
import { angle, area, positive, vec2 } from './numbers.js';
import { poseOf, row } from './table.js';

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
};

/** The options that `2d` and `follow` share. */
export const planarOptions = {
  ...pose2dOptions,
  ...cameraOptions,
  /**
   * The rectangle of the world that the view must stay in. `content` means the box around the
   * children of the HTML layers.
   */
  limits: row(or(or(area, 'content', null), 'none', null), null),
  /**
   * How `limits` applies. With `cover`, nothing outside it ever shows. With `contain`, the camera
   * may zoom out until all of it shows. `scale-down` is like `contain`, but always allows zooming
   * out to 1. With `center`, only the centre of the view must stay inside.
   */
  limitsFit: row(keyword('cover', 'contain', 'scale-down', 'center'), 'cover'),
  /**
   * Rounds the drawn position to whole buffer pixels, for crisp pixel art. The pose itself is not
   * rounded.
   */
  pixelSnap: row(flag, false),
  /** The pose that `reset()` eases to; by default what was requested at the first frame. */
  home: row(poseOf(pose2dOptions), null),
};

export const camera2dOptions = {
  ...planarOptions,
  /**
   * With `bounce`, a drag, a pinch or a fling can pull the picture a little past the limits, and it
   * springs back.
   */
  overscroll: row(keyword('none', 'bounce'), 'none'),
};
