import { camera2dOptions } from '../options/camera-2d.js';
import type { Changes, Values } from '../options/table.js';
import { PlanarCamera } from '../camera/spaces/planar.js';

export type Camera2DOptions = Changes<Values<typeof camera2dOptions>>;

/** Pans, zooms and turns over a flat world, inside its limits. */
export class Camera2D extends PlanarCamera<typeof camera2dOptions> {
  readonly mode = '2d';

  constructor(options: Camera2DOptions = {}) {
    super(camera2dOptions);
    this.start(options);
  }
}
