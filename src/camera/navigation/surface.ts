import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../math/types.js';
import { createVec3 } from '../../math/vectors.js';
import type { Intent } from '../intent.js';
import type { SpatialOptions } from '../spaces/lens.js';
import type { Context, Navigator, Navigation } from '../stages.js';
import type { State } from '../state.js';

/**
 * How close a zoom may come to a surface, in multiples of `near`. Any closer would clip the
 * surface.
 */
const NEAREST = 1.5;

/** Moves the eye and the target together until `point` lies at `depth`, still at the same pixel. */
function pushToward(
  point: Readonly<Vec3>,
  depth: number,
  request: State,
  { pivotsOnGoal }: Intent,
  context: Context,
): Navigation {
  const from = context.viewOf(pivotsOnGoal ? request : context.eased);
  const eye = vec3.lerp(createVec3(), point, from.eye, depth / from.depthOf(point));
  const to = context.limited(request);
  vec3.scaleAndAdd(request.anchor, eye, context.viewOf(to).back, -to.radius);
  return { pivot: null, ledByZoom: true };
}

/**
 * Wraps a navigator so that a zoom toward a point on a surface stops just short of that surface.
 * The default `min-radius` doesn't stop the zoom sooner, since it only exists to keep the eye off
 * the target. A `min-radius` that the page has set does.
 */
export function upToSurface(navigator: Navigator<SpatialOptions>): Navigator<SpatialOptions> {
  return (request, intent, context, source) => {
    const { about, zoom = 1 } = intent;
    const { options, given, view } = context;
    if (about?.length !== 3 || zoom <= 1 || !view.isPerspective) {
      return navigator(request, intent, context, source);
    }
    const depth = context.viewOf(request).depthOf(about);
    const factor = Math.min(zoom, depth / (NEAREST * options.near));
    if (factor <= 1) return null;
    const isStuck = given.minRadius === undefined && request.radius / factor < options.minRadius;
    if (!isStuck || options.panPlane === 'ground' || depth <= request.radius) {
      return navigator(request, { ...intent, zoom: factor }, context, source);
    }
    request.radius = options.minRadius;
    return pushToward(about, Math.max(depth / factor, options.minRadius), request, intent, context);
  };
}
