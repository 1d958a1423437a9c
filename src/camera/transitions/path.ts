import { clamp } from '../../math/scalar.js';
import type { Context } from '../stages.js';
import {
  addStates,
  cloneState,
  copyState,
  createState,
  type ReadonlyState,
  type State,
} from '../state.js';
import { PathSegment } from './path-segment.js';
import { lengthOf, scaleOffset, distanceBetween } from './offset.js';

/** Stops that are closer together than this many view widths are merged. */
const SAME_STOP = 1e-5;
/**
 * A corner is a reversal if the unit directions of its segments sum to less than this length, which
 * means a turn of over 150°.
 */
const REVERSAL = 0.5;
/**
 * Near a reversal, the camera slows down where the curve's speed drops below this fraction of the
 * segment's straight speed. Elsewhere, the speed is evened out.
 */
const SLOWEST = 0.6;

/** A piece of a segment is halved until its halves differ in length by at most this fraction. */
const UNEVENNESS = 0.01;
const FEWEST_HALVINGS = 4;
const MOST_HALVINGS = 12;
/**
 * Bounds the cost of a long list of stops, whose segments are too short for uneven speed to show.
 */
const MOST_PIECES = 20_000;

/** Rounds the corner between two segments. */
function joinSegments(before: PathSegment, after: PathSegment): void {
  const sum = scaleOffset(before.displacement, 1 / before.length);
  addStates(sum, sum, after.displacement, 1 / after.length);
  const direction = scaleOffset(sum, 1 / Math.max(lengthOf(sum), REVERSAL));
  before.bend(1, direction);
  after.bend(0, direction);
  if (lengthOf(sum) < REVERSAL) before.reverses = after.reverses = true;
}

function segmentsThrough(
  stops: readonly ReadonlyState[],
  arcs: boolean,
  context: Context,
): PathSegment[] {
  const inside = stops.map((stop) => cloneState(context.limited(stop)));
  const [kept, last] = [[inside[0]], inside.at(-1)!];
  const isApart = (stop: State): boolean =>
    distanceBetween(kept.at(-1)!, stop, context) > SAME_STOP;
  for (const stop of inside.slice(1, -1)) if (isApart(stop)) kept.push(stop);
  while (kept.length > 1 && !isApart(last)) kept.pop();
  const segments = kept.map(
    (stop, index) => new PathSegment(context, stop, kept[index + 1] ?? last, arcs),
  );
  for (let index = 1; index < segments.length; index++)
    joinSegments(segments[index - 1], segments[index]);
  return segments;
}

/**
 * A smooth path through states that stays inside the limits. It is parameterized by perceived
 * length, so equal fractions of it look equally long.
 */
export class Path {
  /** The path's length in view widths, if it ran straight from stop to stop. */
  readonly straightLength: number;

  readonly #segments: PathSegment[];
  /**
   * The arc-length table. For the end of each piece, `#parameters` has the index of its segment
   * plus the fraction along that segment, and `#lengths` has the path's length up to there.
   */
  readonly #parameters = [0];
  readonly #lengths = [0];

  constructor(
    readonly context: Context,
    stops: readonly ReadonlyState[],
    arcs: boolean,
  ) {
    const segments = (this.#segments = segmentsThrough(stops, arcs, context));
    this.straightLength = segments.reduce((sum, segment) => sum + segment.length, 0);
    const halvings = Math.min(Math.floor(Math.log2(MOST_PIECES / segments.length)), MOST_HALVINGS);
    segments.forEach((_segment, index) => this.#measure(index, halvings));
  }

  get end(): ReadonlyState {
    return this.#segments.at(-1)!.to;
  }

  at(out: State, share: number): State {
    const total = this.#lengths.at(-1)!;
    if (share > 0 && share < 1 && total)
      return this.#atParameter(out, this.#parameterAt(share * total));
    // An easing that overshoots continues past the end in a straight line, at the same speed.
    const end = share < 1 ? 0 : 1;
    const segment = this.#segments.at(-end)!;
    segment.straightAt(out, end + (segment.length && ((share - end) * total) / segment.length));
    return copyState(out, this.context.limited(out));
  }

  #atParameter(out: State, parameter: number): State {
    const index = Math.min(Math.floor(parameter), this.#segments.length - 1);
    return copyState(out, this.context.limited(this.#segments[index].at(out, parameter - index)));
  }

  #parameterAt(length: number): number {
    const lengths = this.#lengths;
    let [low, high] = [0, lengths.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (lengths[middle] < length) low = middle;
      else high = middle;
    }
    const share = clamp((length - lengths[low]) / (lengths[high] - lengths[low]), 0, 1);
    return this.#parameters[low] + share * (this.#parameters[high] - this.#parameters[low]);
  }

  /** Splits a segment into pieces of even speed, measured after constraints, and records them. */
  #measure(index: number, mostHalvings: number): void {
    const segment = this.#segments[index];
    const minSpeed = segment.reverses ? SLOWEST * segment.length : 0;
    // Halves may be equal by chance, as around a corner at a limit, so the halving stops only after
    // two even splits in a row.
    const halve = (
      start: number,
      [from, to]: ReadonlyState[],
      depth: number,
      wasEven: boolean,
    ): void => {
      const half = 2 ** -depth;
      const middle = this.#atParameter(createState(), start + half);
      const first = Math.max(distanceBetween(from, middle, this.context), minSpeed * half);
      const second = Math.max(distanceBetween(middle, to, this.context), minSpeed * half);
      const isEven = Math.abs(first - second) <= UNEVENNESS * (first + second) + SAME_STOP ** 2;
      if (depth >= mostHalvings || (isEven && wasEven)) {
        this.#addPiece(start + half, first);
        this.#addPiece(start + 2 * half, second);
      } else {
        const counts = isEven && depth >= FEWEST_HALVINGS;
        halve(start, [from, middle], depth + 1, counts);
        halve(start + half, [middle, to], depth + 1, counts);
      }
    };
    halve(index, [segment.from, segment.to], 1, false);
  }

  #addPiece(parameter: number, length: number): void {
    this.#parameters.push(parameter);
    this.#lengths.push(this.#lengths.at(-1)! + length);
  }
}
