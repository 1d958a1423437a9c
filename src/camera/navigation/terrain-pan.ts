import { vec3 } from 'gl-matrix';
import type { Vec2, Vec3 } from '../../math/types.js';
import { along, createVec3 } from '../../math/vectors.js';
import type { Context } from '../stages.js';
import type { State } from '../state.js';
import { FASTEST } from './ground.js';

/**
 * Moves a request horizontally, so that the point at the height of `grabbed` stays under the pointer.
 * Returns false if the pointer is at or beyond that level's horizon.
 */
export function panAtHeightOf(
  grabbed: Readonly<Vec3>,
  request: State,
  [dx, dy]: Readonly<Vec2>,
  [x, y]: Readonly<Vec2>,
  context: Context,
): boolean {
  const view = context.viewOf(request);
  const { vertical, isPerspective, distance } = view;
  const [from, to] = [view.rayAt(x - dx, y - dy), view.rayAt(x, y)].map(({ origin, direction }) => {
    const reach = (grabbed[vertical] - origin[vertical]) / direction[vertical];
    return Number.isFinite(reach) && (reach > 0 || !isPerspective)
      ? along(origin, direction, reach)
      : null;
  });
  if (!from || !to) return false;
  const move = vec3.subtract(createVec3(), from, to);
  move[vertical] = 0;
  // At a grazing angle a pixel is a long way, so the speed is capped as it is over a map.
  const scale = isPerspective ? Math.min(view.depthOf(from) / distance, FASTEST) : 1;
  const most = FASTEST * Math.hypot(dx, dy) * view.unitsPerPixel * scale;
  vec3.scaleAndAdd(
    request.anchor,
    request.anchor,
    move,
    Math.min(most / vec3.length(move), 1) || 0,
  );
  return true;
}
