import { FIT } from '../spaces/planar.js';
import type { Navigator } from '../stages.js';

/** Wraps a navigator so that `zoom="fit"` lasts through any move that leaves the zoom alone. */
export function keepFit(navigator: Navigator): Navigator {
  return (request, intent, context, source) => {
    const navigation = navigator(request, intent, context, source);
    const keepsZoom = context.request.zoom === FIT && request.zoom === context.goal.zoom;
    return navigation && keepsZoom ? { ...navigation, keepsZoom } : navigation;
  };
}
