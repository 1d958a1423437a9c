import type { Intent } from '../intent.js';
import { type SpatialOptions, zoomsByRadius } from '../spaces/lens.js';
import { zoomAlong, zoomAxesOf } from '../spaces/scales.js';
import type { Context, Navigator, Navigation } from '../stages.js';
import type { State } from '../state.js';
import { isZoomBlocked } from './blocked-zoom.js';
import { holdPivot, NO_PIVOT } from './hold-pivot.js';

const BLOCKED: Navigation = { ...NO_PIVOT, isBlocked: true };

/** Changes the request's scale, and holds the pivot unless a limit blocks the change. */
function scale(request: State, change: () => void, intent: Intent, context: Context): Navigation {
  const before = { ...request };
  change();
  return isZoomBlocked(before, request, context) ? BLOCKED : holdPivot(request, intent, context);
}

/** Changes the magnification. */
export const magnify: Navigator = (request, intent, context) => {
  const { zoom } = intent;
  if (!zoom) return null;
  return scale(
    request,
    () => zoomAlong(request, zoom, zoomAxesOf(context.options)),
    intent,
    context,
  );
};

/**
 * Zooms by changing the radius. Falls back to `magnify` where the radius wouldn't affect the view.
 */
export const dolly: Navigator<SpatialOptions> = (request, intent, context, source) => {
  const { zoom } = intent;
  if (!zoom) return null;
  if (!zoomsByRadius(context.options)) return magnify(request, intent, context, source);
  return scale(request, () => (request.radius /= zoom), intent, context);
};

export function lensLimitsHint(
  changes: Record<string, unknown>,
  { options, given }: Context<SpatialOptions>,
): string | null {
  const isNew = (name: 'minZoom' | 'maxZoom'): boolean =>
    name in changes && given[name] !== undefined;
  if (!(isNew('minZoom') || isNew('maxZoom')) || !zoomsByRadius(options)) return null;
  return (
    'min-zoom and max-zoom limit the magnification of the lens, but zooming changes the ' +
    'radius of this camera. Use min-radius and max-radius.'
  );
}
