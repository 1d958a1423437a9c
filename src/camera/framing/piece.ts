import { vec3 } from 'gl-matrix';
import type { Edges } from '../../math/edges.js';
import type { Numbers, Vec2, Vec3 } from '../../math/types.js';
import { along, X, Y } from '../../math/vectors.js';
import { centreOf, type Shape } from '../../options/shape.js';
import type { View } from '../view.js';

/** One part of what `fit` or `reveal` has to show. */
export interface Piece extends Shape {
  /** A box of a fixed size around each point, such as a marker's card, in pixels from the point. */
  card?: Edges;
  /** For a piece that lies in a layer with parallax. */
  parallax?: { shares: Numbers; origin: Numbers };
}

/** Returns the view in which a piece shows. It is valid until the next call. */
export function viewFor({ parallax }: Piece, view: View): View {
  return parallax ? view.withParallax(parallax.shares, parallax.origin) : view;
}

/** Returns the points of a sphere that lie furthest to each side on screen. */
function outlineOf(centre: Vec3, radius: number, view: View): Vec3[] {
  const offset = vec3.subtract([0, 0, 0], centre, view.eye);
  const depth = view.depthOf(centre);
  return [view.right, view.up].flatMap(([x, y, z]) => {
    const axis = vec3.normalize([0, 0, 0], [x, y * view.stretch, z]) as Vec3;
    const aside = vec3.dot(offset, axis);
    const spread = Math.asin(Math.min(radius / Math.hypot(aside, depth), 1));
    return [1, -1].map((sign) => {
      const angle = view.isPerspective ? Math.atan2(aside, depth) + sign * spread : 0;
      const sideways = along(centre, axis, sign * radius * Math.cos(angle));
      return along(sideways, view.back, sign * radius * Math.sin(angle));
    });
  });
}

/** A point of a piece, and the pixel at which it shows. */
export interface Spot {
  piece: Piece;
  point: Vec3;
  pixel: Vec2;
}

/** Returns the spots that bound the pieces on screen, or null if any lies behind the eye. */
export function spotsOf(pieces: Piece[], view: View): Spot[] | null {
  const spots = pieces.flatMap((piece) => {
    const { points, radius } = piece;
    const outline = radius ? points.flatMap((each) => outlineOf(each, radius, view)) : points;
    const seen = viewFor(piece, view);
    return outline.map((point) => ({ piece, point, pixel: seen.project(point, [0, 0]) }));
  });
  return spots.every((spot): spot is Spot => spot.pixel !== null) ? spots : null;
}

/** How far a spot reaches on a side of the screen, in the order of `Edges`. */
export const edgeOf = ({ piece, pixel }: Spot, side: number): number =>
  pixel[side % 2] + (piece.card?.[side] ?? 0);

/** Returns the spot that reaches furthest on a side. */
export function outermost(spots: Spot[], side: number): Spot {
  const sign = side < 2 ? -1 : 1;
  return spots.reduce((best, spot) =>
    sign * (edgeOf(spot, side) - edgeOf(best, side)) > 0 ? spot : best,
  );
}

/** Returns the shape in the camera's own world that lies under the pieces when they are centred. */
export function shapeUnder(pieces: Piece[]): Shape {
  const points = pieces.flatMap(({ points, parallax }) => {
    if (!parallax) return points;
    const { shares, origin } = parallax;
    const centre = centreOf(points);
    const [dx, dy] = [X, Y].map(
      (axis) => (centre[axis] - origin[axis]) * (1 / (shares[axis] || 1) - 1),
    );
    return points.map(([x, y, z]): Vec3 => [x + dx, y + dy, z]);
  });
  return { points, radius: pieces[0].radius };
}
