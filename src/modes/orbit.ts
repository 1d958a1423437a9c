import { type Camera3DOptions, SpatialCamera } from '../camera/spaces/spatial.js';
import { YAW } from '../camera/state.js';

/** Circles a target, at a radius, yaw and pitch. */
export class OrbitCamera extends SpatialCamera {
  readonly mode = 'orbit';

  constructor(options: Camera3DOptions = {}) {
    super(1);
    this.start(options);
  }

  /** @internal Auto-rotation turns goal and pose alike, so there is nothing to ease. */
  override steer(): boolean {
    const { autoRotate, minYaw, maxYaw } = this.store.values;
    if (!autoRotate) return false;
    const { pipeline } = this;
    const { host, motion } = pipeline;
    const { goal } = motion;
    const stopped = goal[YAW] === (autoRotate > 0 ? maxYaw : minYaw);
    if (stopped || pipeline.move || host.isHeld() || host.isCalm()) return false;
    goal[YAW] += autoRotate * motion.dt;
    this.confine(goal);
    motion.request[YAW] = goal[YAW];
    return true;
  }

  /** @internal */
  protected override configure(changes: Record<string, unknown>, moves: boolean): void {
    super.configure(changes, moves);
    const { given } = this.store;
    const limitsZoom = ['minZoom', 'maxZoom'].some(
      (name) => name in changes && given[name as 'minZoom'] !== undefined,
    );
    if (limitsZoom && this.zoomsByRadius()) {
      this.pipeline.host.hint(
        'min-zoom and max-zoom limit the lens, but zooming changes the radius here. ' +
          'Use min-radius and max-radius.',
      );
    }
  }
}
