import { cameraOptions } from './camera.js';
import { flag, keyword, or } from './kind.js';
import { angle, area, positive, vec2 } from './numbers.js';
import { poseOf, row } from './table.js';

/** The options that make up a 2D pose. */
export const pose2dOptions = {
  /** The world point at the centre of the view. */
  position: row(vec2, [0, 0]),
  /** CSS pixels to a world unit. `fit` asks for the smallest zoom that `limits` allows. */
  zoom: row(or(positive, 'fit', 'fit'), 1),
  /** Degrees by which the camera is turned clockwise. */
  rotation: row(angle, 0),
};

export const camera2dOptions = {
  ...pose2dOptions,
  ...cameraOptions,
  /**
   * The rectangle of the world that the view keeps to. `content` stands for the box around the
   * children of the HTML layers.
   */
  limits: row(or(or(area, 'content', null), 'none', null), null),
  /**
   * `cover`: nothing outside `limits` ever shows. `contain`: may zoom out until all of `limits`
   * shows. `scale-down`: the same, and at least as far as zoom 1. `center`: only the centre is confined.
   */
  limitsFit: row(keyword('cover', 'contain', 'scale-down', 'center'), 'cover'),
  /** Draws at a translation of whole buffer pixels, for pixel art. The pose is not rounded. */
  pixelSnap: row(flag, false),
  /** The pose that `reset()` eases to; by default what was requested at the first frame. */
  home: row(poseOf(pose2dOptions), null),
};
