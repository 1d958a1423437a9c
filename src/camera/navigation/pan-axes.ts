import { X, Y } from '../../math/vectors.js';
import { panAxesOf } from '../spaces/scales.js';
import type { Navigator } from '../stages.js';

/** Wraps a navigator so that input and `panBy` move only along `pan-axes`. */
export function alongPanAxes(navigator: Navigator): Navigator {
  return (request, intent, context, source) => {
    const axes = panAxesOf(context.options);
    if (axes === 'both' || !(intent.pan || source === 'user')) {
      return navigator(request, intent, context, source);
    }
    const locked = axes === 'x' ? Y : X;
    const place = request.anchor[locked];
    // A zoom holds the point that is level with the centre, and a turn holds the centre itself.
    let about = intent.zoom ? intent.about : null;
    if (about) {
      const view = context.viewOf(context.eased);
      const point = view.pointAt(about[X], about[Y], 0)!;
      point[locked] = view.eye[locked];
      about = view.project(point, [0, 0]);
    }
    const navigation = navigator(request, { ...intent, about }, context, source);
    request.anchor[locked] = place;
    return navigation;
  };
}
