import { vec3 } from 'gl-matrix';
import type { Box, Vec3 } from '../math/types.js';
import { box } from './box.js';
import { type Kind, or } from './kind.js';
import { extentOf, shapes } from './shape.js';
import type { OptionReader, Row, Table } from './table.js';

export interface Sphere {
  center: Vec3;
  radius: number;
}

export type SceneBounds = Box | Sphere;

const shape = shapes(box);

const boxOrSphere: Kind<SceneBounds | null> = {
  accepts: shape.accepts,
  read(value, name) {
    const { points, radius } = shape.read(value, name);
    if (radius) return { center: points[0], radius };
    if (!points.length) return null;
    const [low, high] = extentOf(points);
    if (vec3.exactEquals(low, high)) return null;
    return [...low, ...high.map((end, axis) => end - low[axis])] as Box;
  },
};

export const sceneBounds = or(boxOrSphere, 'none', null);

/** The sphere around a scene. */
export function sphereOf(bounds: SceneBounds): Sphere {
  if (!Array.isArray(bounds)) return bounds;
  const [x, y, z, width, height, depth] = bounds;
  return {
    center: [x + width / 2, y + height / 2, z + depth / 2],
    radius: Math.hypot(width, height, depth) / 2,
  };
}

/**
 * Makes a length or a speed default to `share` times the radius of `scene-bounds`, if that is set.
 */
export function scaledToScene(plain: Row<number>, share: number): Row<number> {
  return {
    ...plain,
    scalesWithScene: true,
    derive(option) {
      const bounds = option('sceneBounds') as SceneBounds | null;
      return bounds ? sphereOf(bounds).radius * share : undefined;
    },
  };
}

/**
 * Returns a table in which the defaults that scale with `scene-bounds` can only shrink, for as long
 * as `when` holds. A person on foot is no larger or faster in a large world.
 */
export function onFoot<T extends Table>(table: T, when = (_option: OptionReader) => true): T {
  const capped = (scaled: Row<unknown>): Row<unknown> => ({
    ...scaled,
    derive(option) {
      const value = scaled.derive?.(option) as number | undefined;
      return value && when(option) ? Math.min(value, scaled.initial as number) : value;
    },
  });
  const rows = Object.entries(table).map(([name, each]) => [
    name,
    each.scalesWithScene ? capped(each) : each,
  ]);
  return Object.fromEntries(rows) as T;
}
