import type { Intent } from '../intent.js';
import { type SpatialOptions, zoomsByRadius } from '../spaces/lens.js';
import type { Context, Navigator, Navigation } from '../stages.js';
import type { State } from '../state.js';
import { holdPivot, NO_PIVOT } from './hold-pivot.js';

const BLOCKED: Navigation = { ...NO_PIVOT, isBlocked: true };

/**
 * Sets the request's zoom or radius, and holds the pivot. At a limit the change is reported as
 * blocked, so that further zooming doesn't slide the picture.
 */
function scale(
  part: 'zoom' | 'radius',
  to: number,
  request: State,
  intent: Intent,
  context: Context,
): Navigation {
  const { zoom, radius } = request;
  request[part] = to;
  const allowed = context.limited(request);
  const atLimit = allowed.zoom === zoom && allowed.radius === radius;
  return atLimit && !context.transition ? BLOCKED : holdPivot(request, intent, context);
}

/** Changes the magnification. */
export const magnify: Navigator = (request, intent, context) =>
  intent.zoom ? scale('zoom', request.zoom * intent.zoom, request, intent, context) : null;

/**
 * Zooms by changing the radius. Falls back to `magnify` where the radius wouldn't affect the view.
 */
export const dolly: Navigator<SpatialOptions> = (request, intent, context, source) => {
  if (!intent.zoom) return null;
  if (!zoomsByRadius(context.options)) return magnify(request, intent, context, source);
  return scale('radius', request.radius / intent.zoom, request, intent, context);
};

export function lensLimitsHint(
  changes: Record<string, unknown>,
  { options, given }: Context<SpatialOptions>,
): string | null {
  const isNew = (name: 'minZoom' | 'maxZoom'): boolean =>
    name in changes && given[name] !== undefined;
  if (!(isNew('minZoom') || isNew('maxZoom')) || !zoomsByRadius(options)) return null;
  return (
    'min-zoom and max-zoom limit the lens, but zooming changes the radius here. ' +
    'Use min-radius and max-radius.'
  );
}
