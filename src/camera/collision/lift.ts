import { leftAfter } from '../../math/easing.js';
import type { Vec3 } from '../../math/types.js';
import { along, createVec3 } from '../../math/vectors.js';
import type { State } from '../state.js';
import { REST_PIXELS } from '../transitions/damping.js';
import { CollisionStage } from './collision-stage.js';

/** The ground is looked for from this many radii above the eye, and at least this many units. */
const HIGHEST_GROUND = 1e4;
/** The exponential decay rate, per second, of a lift that is no longer needed. */
const SINK_RATE = 5;

/** Returns from how far above the ground is looked for. */
export const reachAbove = (radius: number): number => HIGHEST_GROUND * Math.max(radius / 100, 1);

/** Over a map or terrain, lifts the eye and the target together over a hill or a building. */
export class Lift extends CollisionStage {
  #height = 0;

  protected get isCorrecting(): boolean {
    return this.#height > 0;
  }

  protected correct(state: State, dt: number | null): void {
    const { eye, vertical, unitsPerPixel } = this.context.viewOf(state);
    if (dt !== null) {
      const isMap = this.context.options.panPlane !== 'view';
      const needed = isMap ? this.#neededAt(eye, vertical, state.radius) : 0;
      const spare = (this.#height - needed) * leftAfter(dt, SINK_RATE);
      this.isBusy = spare > REST_PIXELS * unitsPerPixel;
      this.#height = needed + (this.isBusy ? spare : 0);
    }
    state.anchor[vertical] += this.#height;
  }

  #neededAt(eye: Vec3, vertical: number, radius: number): number {
    const { raycaster } = this;
    const { clearance } = raycaster;
    const [up, down] = [createVec3(), createVec3()];
    [up[vertical], down[vertical]] = [1, -1];
    const reach = reachAbove(radius);
    const drop = raycaster.recast(along(eye, up, reach), down, reach + clearance);
    if (!drop || drop === Infinity) return 0;
    const depth = reach - drop;
    if (depth <= 0) return depth + clearance;
    // Under a bridge or a roof, a ray upward meets another surface than the one from above did.
    const headroom = raycaster.recast(eye, up, depth);
    return headroom && headroom < depth - clearance / 100 ? 0 : depth + clearance;
  }
}
