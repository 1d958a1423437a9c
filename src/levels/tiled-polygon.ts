import type { Rect, Vec2 } from '../math/types.js';
import { union } from './extent.js';
import { Fields, oncePerRecord } from './fields.js';

const MAX_POINTS = 1000;

interface Outline {
  /** Relative to the object's x and y. */
  bounds: Rect;
  isRectangle: boolean;
}

/** Gives nothing for an object that is no polygon. */
export const outlineOf = oncePerRecord((object): Outline | undefined => {
  if (!object.has('polygon')) return undefined;
  const points: Vec2[] = [];
  let bounds: Rect | undefined;
  for (const record of pointsOf(object)) {
    const point: Vec2 = [record.number('x'), record.number('y')];
    if (points.push(point) > MAX_POINTS) throw object.error(`it has over ${MAX_POINTS} points.`);
    bounds = union(bounds, [...point, 0, 0]);
  }
  const hasUprightSides = points.every(([x, y], index) => {
    const [nextX, nextY] = points[(index + 1) % points.length];
    return x === nextX || y === nextY;
  });
  return { bounds: bounds ?? [0, 0, 0, 0], isRectangle: points.length === 4 && hasUprightSides };
});

function* pointsOf(object: Fields): Generator<Fields> {
  const polygon = object.get('polygon');
  if (typeof polygon !== 'string') return yield* object.children('polygon', 'a point of a polygon');
  // TMX's "x,y x,y" stays text until here, since most polygons are no zones.
  for (const [, x, y] of polygon.matchAll(/(?=\S)([^\s,]*),?(\S*)/g)) {
    yield new Fields({ x, y }, 'a point of a polygon', object);
  }
}
