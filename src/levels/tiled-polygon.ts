import type { Rect, Vec2 } from '../math/types.js';
import { extendBounds } from './extent.js';
import { Fields, isRecord, oncePerRecord } from './fields.js';

const MAX_ZONE_POINTS = 1000;

/**
 * Returns the bounding box of a polygon or polyline, relative to the object's x and y. Returns
 * undefined for other shapes.
 */
export const boundsOfPoints = oncePerRecord((object): Rect | undefined => {
  const shape = ['polygon', 'polyline'].find((key) => object.has(key));
  if (!shape) return undefined;
  let bounds: Rect | undefined;
  for (const point of pointsOf(object, shape)) bounds = extendBounds(bounds, [...point, 0, 0]);
  return bounds ?? [0, 0, 0, 0];
});

/** False for a zone that is drawn as a polygon other than an upright rectangle. */
export const isRectangular = oncePerRecord((zone): boolean => {
  if (!zone.has('polygon')) return true;
  const points: Vec2[] = [];
  for (const point of pointsOf(zone, 'polygon')) {
    if (points.push(point) > MAX_ZONE_POINTS) {
      throw zone.error(`it has over ${MAX_ZONE_POINTS} points.`);
    }
  }
  const hasUprightSides = points.every(([x, y], index) => {
    const [nextX, nextY] = points[(index + 1) % points.length];
    return x === nextX || y === nextY;
  });
  return points.length === 4 && hasUprightSides;
});

function* pointsOf(object: Fields, shape: string): Generator<Vec2> {
  for (const point of pointRecordsOf(object, shape)) yield [point.number('x'), point.number('y')];
}

function* pointRecordsOf(object: Fields, shape: string): Generator<Fields> {
  const kind = `a point of a ${shape}`;
  const value = object.get(shape);
  // TMX's "x,y x,y" stays text until here, since the points of most shapes are never needed.
  const text = isRecord(value) ? value.points : value;
  if (typeof text !== 'string') return yield* object.children(shape, kind);
  for (const [, x, y] of text.matchAll(/(?=\S)([^\s,]*),?(\S*)/g)) {
    yield new Fields({ x, y }, kind, object);
  }
}
