import { vec3 } from 'gl-matrix';
import { cosOf, sinOf } from '../../math/scalar.js';
import type { Vec2, Vec3 } from '../../math/types.js';
import { createVec3 } from '../../math/vectors.js';
import type { SpatialOptions } from '../spaces/lens.js';
import type { Context, Navigator } from '../stages.js';
import type { ReadonlyState } from '../state.js';
import { NO_PIVOT } from './hold-pivot.js';

/** Caps the ground distance per dragged pixel, as a multiple of that distance in the view plane. */
export const FASTEST = 16;

/**
 * Returns the vector from the target to the point under a pixel on the horizontal plane through the
 * target. The exact distance grows without bound toward the horizon, so near and beyond the horizon
 * it grows linearly, at the rate `FASTEST`.
 */
function groundOffsetAt([x, y]: Readonly<Vec2>, state: ReadonlyState, context: Context): Vec3 {
  const view = context.viewOf(state);
  const { distance, isPerspective } = view;
  const inView = view.slide(createVec3(), view.across(x), view.above(y));
  const above = vec3.dot(inView, context.viewOf({ ...state, roll: 0 }).up);
  const { right, back } = context.viewOf({ ...state, pitch: 0, roll: 0 });

  const sign = sinOf(state.pitch) < 0 ? -1 : 1;
  const sine = Math.max(Math.abs(sinOf(state.pitch)), 1 / FASTEST);
  // `lean` is 1 / the height of the horizon above the target, measured in the view plane.
  const lean = isPerspective ? (sign * cosOf(state.pitch)) / (sine * distance) : 0;
  const furthest = 1 - 1 / Math.sqrt(FASTEST * sine);
  const exact = above * lean > furthest ? furthest / lean : above;
  const growth = 1 / (1 - exact * lean);
  const ahead = sign * ((growth * exact) / sine + FASTEST * (above - exact));

  const offset = vec3.scale(createVec3(), right, growth * vec3.dot(inView, right));
  return vec3.scaleAndAdd(offset, offset, back, -ahead) as Vec3;
}

/**
 * Over a map or terrain, pans so that the grabbed point of the target's level stays under the pointer.
 */
export const panOverGround: Navigator<SpatialOptions> = (request, { pan, pointer }, context) => {
  if (!pan || context.options.panPlane === 'view') return null;
  const [x, y] = context.screen.centre;
  const to: Readonly<Vec2> = pointer ?? [x + pan[0], y + pan[1]];
  const from: Vec2 = [to[0] - pan[0], to[1] - pan[1]];
  const displacement = groundOffsetAt(from, request, context);
  vec3.subtract(displacement, displacement, groundOffsetAt(to, request, context));
  vec3.add(request.anchor, request.anchor, displacement);
  return NO_PIVOT;
};

/** With `pan-plane="ground"`, wraps a navigator so that a zoom or a twist pivots on the ground. */
export function aboutGround(navigator: Navigator<SpatialOptions>): Navigator<SpatialOptions> {
  return (request, intent, context, source) => {
    const { about, zoom } = intent;
    const { eased, options } = context;
    if (options.panPlane !== 'ground' || !about || (about.length === 3 && !zoom)) {
      return navigator(request, intent, context, source);
    }
    const { vertical, isPerspective } = context.view;
    const height = request.anchor[vertical];
    const pixel = about.length === 2 ? about : context.view.project(about, [0, 0]);
    const point = groundOffsetAt(pixel ?? context.screen.centre, eased, context);
    vec3.add(point, point, eased.anchor);
    const navigation = navigator(request, { ...intent, about: point }, context, source);
    // Restore the target's height along the line of sight, which leaves an orthographic view
    // unchanged.
    const { back } = context.viewOf(context.limited(request));
    if (!isPerspective && Math.abs(back[vertical]) >= 1 / FASTEST) {
      const retreat = (height - request.anchor[vertical]) / back[vertical];
      vec3.scaleAndAdd(request.anchor, request.anchor, back, retreat);
    }
    request.anchor[vertical] = height;
    return navigation;
  };
}
