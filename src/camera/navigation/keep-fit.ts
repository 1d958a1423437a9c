import { isNamedZoom } from '../spaces/named-zoom.js';
import type { Navigator } from '../stages.js';
import { sameScale } from '../state.js';

/** Wraps a navigator so that a named zoom, such as `fit`, lasts through a move that leaves it alone. */
export function keepFit(navigator: Navigator): Navigator {
  return (request, intent, context, source) => {
    const navigation = navigator(request, intent, context, source);
    const zoom = intent.namedZoom ?? context.request.zoom;
    const isLeftAlone = intent.namedZoom !== undefined || sameScale(request, context.goal);
    return navigation && isNamedZoom(zoom) && isLeftAlone
      ? { ...navigation, namedZoom: zoom }
      : navigation;
  };
}
