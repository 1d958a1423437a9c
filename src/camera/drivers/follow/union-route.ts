import { vec2 } from 'gl-matrix';
import { distanceTo, type Edges, overlap, stripsOutside } from '../../../math/edges.js';
import { clamp } from '../../../math/scalar.js';
import type { Vec2 } from '../../../math/types.js';
import { X, Y } from '../../../math/vectors.js';

/** Far from a junction, the camera may be this many times as far from it as the subject is. */
const GEARING = 2;
/** The camera slows down within about this share of the view's shorter side from a junction. */
const SLOWING_SHARE = 0.15;

/**
 * A piece that overlaps the current one. `ahead` lists its parts outside the current piece, and
 * `behind` the current piece's parts outside it.
 */
interface Junction {
  piece: Edges;
  ahead: Edges[];
  behind: Edges[];
}

function nearest(strips: Edges[], point: Vec2): number {
  let distance = Infinity;
  for (const strip of strips) distance = Math.min(distance, distanceTo(strip, point));
  return distance;
}

/**
 * Returns the subject's distance to `ahead` minus its distance to `behind`. Below 0, the subject is
 * closer to needing the other piece than the current one.
 */
function signedDistanceTo({ ahead, behind }: Junction, subject: Vec2): number {
  return nearest(ahead, subject) - nearest(behind, subject) || 0;
}

/**
 * Returns how far the view's centre can go toward one edge of a piece. A view that is larger than
 * the piece is centred on it.
 */
export function centreBound(piece: Edges, axis: number, view: Vec2, side: -1 | 1): number {
  const half = (piece[axis + 2] - piece[axis]) / 2;
  return piece[axis] + half + side * Math.max(half - view[axis] / 2, 0);
}

/**
 * Guides the view through a union of zones. The view stays inside one of the union's largest
 * rectangles, called its piece. As the subject nears the part of another piece that lies outside
 * the current one, the camera's range narrows to where the view fits in both. There the route
 * switches pieces, and the range opens in the new direction.
 */
export class UnionRoute {
  /** Where the centre of the view may be. */
  readonly range: Edges = [0, 0, 0, 0];
  piece: Edges = [0, 0, 0, 0];

  #pieces: Edges[] = [];
  #junctions: Junction[] = [];
  /** The piece to switch to, once the camera has reached the junction. */
  #due: Edges | null = null;
  /**
   * The pieces exited since the subject last moved. Without this, three or more could cycle for
   * ever.
   */
  readonly #left = new Set<Edges>();
  readonly #subject: Vec2 = [0, 0];

  /** Starts afresh, in the piece that suits the subject's position. */
  enter(pieces: Edges[], subject: Vec2, view: Vec2): void {
    this.#pieces = pieces;
    this.#left.clear();
    this.#take(this.#nearestPiece(subject, view));
    do this.narrow(subject, view);
    while (this.turn(subject, view));
  }

  /** Computes `range`, and which piece is due, for the subject's position and the view's size. */
  narrow(subject: Vec2, view: Vec2): void {
    const { range, piece } = this;
    if (subject[X] !== this.#subject[X] || subject[Y] !== this.#subject[Y]) this.#left.clear();
    vec2.copy(this.#subject, subject);
    for (let axis = X; axis <= Y; axis++) {
      range[axis] = centreBound(piece, axis, view, -1);
      range[axis + 2] = centreBound(piece, axis, view, 1);
    }

    let soonest = 0;
    this.#due = null;
    for (const junction of this.#junctions) {
      const distance = signedDistanceTo(junction, subject);
      this.#drawToward(junction.piece, this.#leeway(junction, distance, view), view);
      if (distance >= soonest || this.#left.has(junction.piece)) continue;
      soonest = distance;
      this.#due = junction.piece;
    }
    for (let axis = X; axis <= Y; axis++) {
      // If junctions pull the range in opposite directions, use the midpoint.
      if (range[axis] > range[axis + 2]) {
        range[axis] = range[axis + 2] = (range[axis] + range[axis + 2]) / 2;
      }
    }
  }

  /**
   * Switches pieces if that is due, and returns whether it did. The camera must be inside `range`.
   */
  turn(subject: Vec2, view: Vec2): boolean {
    const away = distanceTo(this.piece, subject);
    const next = this.#due ?? (away ? this.#nearestPiece(subject, view) : null);
    if (!next || (!this.#due && distanceTo(next, subject) >= away)) return false;
    this.#left.add(this.piece);
    this.#take(next);
    return true;
  }

  /**
   * Returns how far from a junction the camera may be: always enough to keep the subject in view.
   */
  #leeway({ piece }: Junction, distance: number, view: Vec2): number {
    if (distance <= 0) return 0;
    const slowing = SLOWING_SHARE * Math.min(view[X], view[Y]);
    const geared = (GEARING * distance) / (1 + slowing / distance);
    return Math.max(geared, Math.min(distanceTo(piece, this.#subject), distance));
  }

  #drawToward(other: Edges, leeway: number, view: Vec2): void {
    const { range } = this;
    for (let axis = X; axis <= Y; axis++) {
      const low = centreBound(this.piece, axis, view, -1);
      const high = centreBound(this.piece, axis, view, 1);
      const from = clamp(centreBound(other, axis, view, -1), low, high);
      const to = clamp(centreBound(other, axis, view, 1), low, high);
      range[axis] = Math.max(range[axis], from - leeway);
      range[axis + 2] = Math.min(range[axis + 2], to + leeway);
    }
  }

  /**
   * Returns the piece nearest to the subject. In a tie, the one that fits more of the view wins.
   */
  #nearestPiece(subject: Vec2, view: Vec2): Edges {
    const held = ([left, top, right, bottom]: Edges): number =>
      Math.min(right - left, view[X]) * Math.min(bottom - top, view[Y]);
    return this.#pieces.reduce((best, piece) => {
      const lead =
        distanceTo(best, subject) - distanceTo(piece, subject) || held(piece) - held(best);
      return lead > 0 ? piece : best;
    });
  }

  #take(piece: Edges): void {
    this.piece = piece;
    this.#due = null;
    this.#junctions = this.#pieces
      .filter((other) => other !== piece && overlap(other, piece))
      .map((other) => ({
        piece: other,
        ahead: stripsOutside(other, piece),
        behind: stripsOutside(piece, other),
      }));
  }
}
