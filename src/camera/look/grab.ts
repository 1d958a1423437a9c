import { vec2 } from 'gl-matrix';
import type { Vec2, Vec3 } from '../../math/types.js';
import type { Intent } from '../intent.js';
import { goalAfter } from '../limits/page-rule.js';
import { isZoomBlocked } from '../navigation/blocked-zoom.js';
import { NO_PIVOT } from '../navigation/hold-pivot.js';
import type { Context, Navigation, Navigator } from '../stages.js';
import type { State } from '../state.js';
import { aim, directionAt, turnByPixels } from './aim.js';

/** Two pixels that are closer than this differ only by rounding. */
const SAME_PIXEL = 1e-6;

/** Pans and zooms a panorama, so that the direction under the pointer stays under it. */
export class Grab {
  /** What the present run of zooms holds. The limits may have pushed it from its pixel for now. */
  #held: { direction: Vec3; pixel: Readonly<Vec2> } | null = null;

  constructor(readonly context: Context) {}

  readonly navigate: Navigator = (request, intent) => {
    if (!intent.slip) this.#held = null;
    if (intent.zoom) return this.#zoom(request, intent.zoom, intent);
    if (!intent.pan) return null;
    if (intent.pointer) this.#drag(request, intent.pan, intent.pointer);
    else turnByPixels(request, intent.pan, this.context);
    return NO_PIVOT;
  };

  #drag(request: State, [dx, dy]: Readonly<Vec2>, pixel: Readonly<Vec2>): void {
    const from: Vec2 = [pixel[0] - dx, pixel[1] - dy];
    const held = this.#held;
    const goesOn = held && vec2.distance(held.pixel, from) < SAME_PIXEL;
    const direction = goesOn ? held.direction : directionAt(from, request, this.context);
    this.#held = { direction, pixel };
    aim(request, direction, pixel, this.context);
  }

  #zoom(request: State, factor: number, intent: Intent): Navigation {
    const { context } = this;
    const { about, pivotsOnGoal } = intent;
    const pixel = about?.length === 2 ? about : null;
    const from = pivotsOnGoal ? request : context.eased;
    const direction = pixel && (this.#held?.direction ?? directionAt(pixel, from, context));
    const before = { ...request };
    request.zoom *= factor;
    const isBlocked = isZoomBlocked(before, request, context);
    if (!pixel || !direction) return { ...NO_PIVOT, isBlocked };
    this.#held = { direction, pixel };

    aim(request, direction, pixel, context, goalAfter(request, intent, context).zoom);
    return { ...NO_PIVOT, isBlocked, turnsWithZoom: true };
  }
}
