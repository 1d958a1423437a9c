import { vec3 } from 'gl-matrix';
import type { Intent } from '../intent.js';
import { goalAfter } from '../limits/page-rule.js';
import { addPivot, pivotOf } from '../pivot.js';
import type { Context, Navigation } from '../stages.js';
import type { State } from '../state.js';

/** What a navigator returns when its change has no pivot to keep in place on screen. */
export const NO_PIVOT: Navigation = { pivot: null, ledByZoom: false };

/** After a zoom or a turn of the request, moves its anchor so that `intent.about` stays put. */
export function holdPivot(request: State, intent: Intent, context: Context): Navigation {
  const { about, pivotsOnGoal, slip } = intent;
  if (!about) return NO_PIVOT;
  const { eased, goal } = context;
  const pivot = pivotOf(about, eased, context.viewOf(eased));
  // A point in the world is picked anew for each intent, so only a pixel can have slipped.
  const recovers = slip && about.length === 2;
  const from = (pivotsOnGoal || recovers) && !context.transition ? goal : eased;
  const to = goalAfter(request, intent, context);
  vec3.copy(request.anchor, from.anchor);
  if (recovers) vec3.add(request.anchor, request.anchor, slip);
  addPivot(request.anchor, pivot, from, context.viewOf(from), 1);
  addPivot(request.anchor, pivot, to, context.viewOf(to), -1);
  return { pivot, ledByZoom: true };
}
