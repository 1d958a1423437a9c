import { vec2 } from 'gl-matrix';
import { type Edges, edgesOf } from '../../../math/edges.js';
import { turnedBounds } from '../../../math/rectangles.js';
import { clamp, HUGE } from '../../../math/scalar.js';
import type { Rect, Vec2, Zone } from '../../../math/types.js';
import { X, Y } from '../../../math/vectors.js';
import { unionOf } from '../../../options/zones.js';
import type { Context } from '../../stages.js';
import { copyState, createState } from '../../state.js';
import { REST_PIXELS } from '../../transitions/damping.js';
import type { FollowAxis } from './axis.js';
import type { FollowOptions } from './layout.js';
import { centreBound, UnionRoute } from './union-route.js';
import type { Zones } from './zones.js';

/** For each value of `one-way`, its axis and the direction along that. */
const ONE_WAY = { right: [X, 1], left: [X, -1], down: [Y, 1], up: [Y, -1] } as const;

/** A limit that the camera could reach in this many seconds counts as pushing it. */
const WARNING_TIME = 0.1;

const trial = createState();

/** Where a zone holds an axis, or null if it doesn't lock that one. */
function lockOf({ lock, at, rect }: Zone, axis: number): number | null {
  if (lock !== 'both' && lock !== (axis === X ? 'x' : 'y')) return null;
  return at ? at[axis] : rect[axis] + rect[axis + 2] / 2;
}

/** Whether going from one zone to the other changes nothing for the camera. */
export function areOneRoom(a: Zone | null, b: Zone | null): boolean {
  const confinesAlike = a?.confine || b?.confine ? !!unionOf(a) && unionOf(a) === unionOf(b) : true;
  const locksAlike = [X, Y].every((axis) => (a && lockOf(a, axis)) === (b && lockOf(b, axis)));
  return confinesAlike && locksAlike && a?.zoom === b?.zoom;
}

/** Where the limits, the active zone and `one-way` let the centre of the view go. */
export class Confiner {
  /** What the limits alone allow. */
  readonly #limits: Edges = [0, 0, 0, 0];
  /** The upright bounds of the view, in the world. */
  readonly #view: Vec2 = [0, 0];
  #zoom = 1;
  /** The active zone's, kept for as long as its rect is the same. */
  #rect: Rect | null = null;
  #edges: Edges = [0, 0, 0, 0];
  readonly #route = new UnionRoute();
  /** Those of the union that the subject is in. */
  #pieces: Edges[] | null = null;

  constructor(
    readonly context: Context<FollowOptions>,
    readonly zones: Zones,
  ) {}

  get isUnion(): boolean {
    return this.#pieces !== null;
  }

  /** The nearest zoom that the limits allow. */
  allowedZoom(zoom: number): number {
    copyState(trial, this.context.request).zoom = zoom;
    return this.context.limited(trial).zoom;
  }

  /** Measures the room for a view at that zoom. */
  measure(zoom: number): void {
    const { context } = this;
    copyState(trial, context.request).zoom = zoom;
    this.#zoom = zoom;
    this.#reachFor(-HUGE, 0);
    this.#reachFor(HUGE, 2);
    const { width, height } = turnedBounds(context.screen.free, trial.yaw);
    vec2.set(this.#view, width / zoom, height / zoom);
  }

  /** Finds the subject's place in a union. It is kept from before, unless `afresh`. */
  locate(subject: Vec2, afresh = false): void {
    const union = unionOf(this.zones.active);
    const pieces = union ? this.zones.piecesOf(union) : null;
    const isNew = afresh || pieces !== this.#pieces;
    this.#pieces = pieces?.length ? pieces : null;
    if (!this.#pieces) return;
    if (isNew) this.#route.enter(this.#pieces, subject, this.#view);
    else this.#route.narrow(subject, this.#view);
  }

  /** Goes on round a corner of a union, if it is time to. */
  turn(subject: Vec2): boolean {
    return this.isUnion && this.#route.turn(subject, this.#view);
  }

  /** Whether an axis is where the union's present piece holds the view. */
  connects({ index, position }: FollowAxis): boolean {
    const { piece } = this.#route;
    const low = centreBound(piece, index, this.#view, -1);
    const high = centreBound(piece, index, this.#view, 1);
    return Math.abs(position - clamp(position, low, high)) * this.#zoom < REST_PIXELS;
  }

  /** How fast a span, which is 1 / zoom, may change before the limits push an axis faster than its top speed. */
  mostZoomSpeed({ index, shown, maxSpeed }: FollowAxis, inverseZoom: number): number {
    const pixelsToEdge = (this.#view[index] * this.#zoom) / 2;
    // What shows may be wider than what was measured, and is then nearer to the limits.
    const nearer = Math.max(inverseZoom - 1 / this.#zoom, 0) * pixelsToEdge;
    const gap = Math.min(shown - this.#limits[index], this.#limits[index + 2] - shown) - nearer;
    return maxSpeed && gap < maxSpeed * WARNING_TIME ? maxSpeed / pixelsToEdge : Infinity;
  }

  /** Puts up an axis's walls. */
  enclose({ index, walls }: FollowAxis): void {
    const zone = this.zones.active;
    const least = this.#limits[index];
    const most = this.#limits[index + 2];
    const lock = zone && lockOf(zone, index);
    walls.low = clamp(lock ?? this.#bound(index, -1), least, most);
    walls.high = clamp(lock ?? this.#bound(index, 1), least, most);
    walls.floor = -Infinity;
    walls.ceiling = Infinity;
  }

  /** Closes the way behind the camera, which only the limits can then push back. */
  closeBehind({ index, walls, position, shown }: FollowAxis): void {
    const { oneWay } = this.context.options;
    if (!oneWay || ONE_WAY[oneWay][0] !== index) return;
    const least = this.#limits[index];
    const most = this.#limits[index + 2];
    const forward = ONE_WAY[oneWay][1] > 0;
    const from = forward ? Math.min(position, most) : least;
    const to = forward ? most : Math.max(position, least);
    walls.low = clamp(walls.low, from, to);
    walls.high = clamp(walls.high, from, to);
    if (forward) walls.floor = Math.min(shown, most);
    else walls.ceiling = Math.max(shown, least);
  }

  #bound(axis: number, side: -1 | 1): number {
    const zone = this.zones.active;
    if (!zone?.confine) return side * Infinity;
    if (this.isUnion) return this.#route.range[axis + side + 1];
    if (zone.rect !== this.#rect) this.#edges = edgesOf((this.#rect = zone.rect));
    return centreBound(this.#edges, axis, this.#view, side);
  }

  /** Asks the constraints how far toward a corner of the world the centre may go. */
  #reachFor(corner: number, at: number): void {
    vec2.set(trial.anchor, corner, corner);
    copyState(trial, this.context.limited(trial));
    this.#limits[at + X] = trial.anchor[X];
    this.#limits[at + Y] = trial.anchor[Y];
  }
}
