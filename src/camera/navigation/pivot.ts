import { vec3 } from 'gl-matrix';
import type { Intent } from '../intent.js';
import { addPin, pinOf } from '../pin.js';
import type { Context, Pacing } from '../stages.js';
import type { State } from '../state.js';

/** The pacing of a change that holds no point in place. */
export const FREELY: Pacing = { pin: null, ledByZoom: false };

/** After a zoom or a turn of the request, moves its anchor so that `intent.about` stays put. */
export function pivot(request: State, { about, holdsGoal }: Intent, context: Context): Pacing {
  if (!about) return FREELY;
  const { eased, goal } = context;
  const pin = pinOf(about, eased, context.viewOf(eased));
  const from = holdsGoal && !context.transition ? goal : eased;
  context.confine(request);
  vec3.copy(request.anchor, from.anchor);
  addPin(request.anchor, pin, from, context.viewOf(from), 1);
  addPin(request.anchor, pin, request, context.viewOf(request), -1);
  return { pin, ledByZoom: true };
}
