import type { Pin } from '../camera/pin.js';
import { type Camera3DOptions, SpatialCamera } from '../camera/spaces/spatial.js';
import { RADIUS } from '../camera/state.js';

/** Moves freely and looks around from its eye. */
export class FlyCamera extends SpatialCamera {
  readonly mode = 'fly';

  constructor(options: Camera3DOptions = {}) {
    super(0);
    this.start(options);
  }

  /** @internal Moves along the ray through the pin. */
  override zoomAbout(factor: number, pin: Pin | null): void {
    const { motion, view } = this.pipeline;
    const request = this.pipeline.base();
    const { right, up, back, halfWidth, halfHeight, distance } = motion.viewOf(request);
    const [across, above] = pin && view.distance ? pin : [0, 0];
    const ray = back.map(
      (part, axis) =>
        right[axis] * across * halfWidth + up[axis] * above * halfHeight - part * (distance || 1),
    );
    const scale = (request[RADIUS] * Math.log(factor)) / Math.hypot(...ray);
    ray.forEach((part, axis) => (request[axis] += part * scale));
    this.nudge(request, null, true);
  }
}
