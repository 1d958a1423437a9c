import { vec2 } from 'gl-matrix';
import { distanceTo, type Edges, edgesOf } from '../../../math/edges.js';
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

/** A limit that the camera could reach within this many seconds counts as pushing the camera. */
const WARNING_TIME = 0.1;

const trial = createState();

/** Returns the coordinate at which a zone locks an axis, or null if it doesn't lock that axis. */
function lockOf({ lock, at, rect }: Zone, axis: number): number | null {
  if (lock !== 'both' && lock !== (axis === X ? 'x' : 'y')) return null;
  return at ? at[axis] : rect[axis] + rect[axis + 2] / 2;
}

/** Whether going from one zone to the other changes nothing for the camera. */
export function areEquivalentZones(a: Zone | null, b: Zone | null): boolean {
  const confinesAlike = a?.confine || b?.confine ? !!unionOf(a) && unionOf(a) === unionOf(b) : true;
  const locksAlike = [X, Y].every((axis) => (a && lockOf(a, axis)) === (b && lockOf(b, axis)));
  return confinesAlike && locksAlike && a?.zoom === b?.zoom;
}

/** Computes where the limits, the active zone and `one-way` allow the centre of the view to be. */
export class Confiner {
  /** The range that the limits alone allow the centre of the view. */
  readonly #limits: Edges = [0, 0, 0, 0];
  /** The world size of the view's axis-aligned bounding box. */
  readonly #view: Vec2 = [0, 0];
  #zoom = 1;
  /** The active zone's rect and its edges, cached until the rect changes. */
  #rect: Rect | null = null;
  #edges: Edges = [0, 0, 0, 0];
  readonly #route = new UnionRoute();
  /** The largest rectangles of the union that the subject is in, or null outside a union. */
  #pieces: Edges[] | null = null;

  constructor(
    readonly context: Context<FollowOptions>,
    readonly zones: Zones,
  ) {}

  get isUnion(): boolean {
    return this.#pieces !== null;
  }

  /** The nearest zoom that the limits and the page's rule allow. */
  allowedZoom(zoom: number): number {
    copyState(trial, this.context.request).zoom = zoom;
    return this.context.goalFor(trial).zoom;
  }

  /** Computes the view's size, and the range that the limits allow its centre, at a zoom. */
  measure(zoom: number): void {
    const { context } = this;
    copyState(trial, context.request).zoom = zoom;
    this.#zoom = zoom;
    this.#measureLimit(-HUGE, 0);
    this.#measureLimit(HUGE, 2);
    const { width, height } = turnedBounds(context.screen.free, trial.yaw);
    vec2.set(this.#view, width / zoom, height / zoom);
  }

  /**
   * Updates the route through the active union. The current piece is kept, unless `afresh` is set.
   */
  locate(subject: Vec2, afresh = false): void {
    const union = unionOf(this.zones.active);
    const pieces = union ? this.zones.piecesOf(union) : null;
    const isNew = afresh || pieces !== this.#pieces;
    this.#pieces = pieces?.length ? pieces : null;
    if (!this.#pieces) return;
    if (isNew) this.#route.enter(this.#pieces, subject, this.#view);
    else this.#route.narrow(subject, this.#view);
  }

  /** Switches to the union's next piece if that is due. Returns whether it switched. */
  turn(subject: Vec2): boolean {
    return this.isUnion && this.#route.turn(subject, this.#view);
  }

  /** Whether an axis's position keeps the view inside the union's current piece. */
  connects({ index, position }: FollowAxis): boolean {
    const { piece } = this.#route;
    const low = centreBound(piece, index, this.#view, -1);
    const high = centreBound(piece, index, this.#view, 1);
    return Math.abs(position - clamp(position, low, high)) * this.#zoom < REST_PIXELS;
  }

  /**
   * Returns how fast 1 / zoom may change without the limits pushing an axis faster than
   * `max-speed`.
   */
  maxZoomSpeed({ index, shown, maxSpeed }: FollowAxis, inverseZoom: number): number {
    const pixelsToEdge = (this.#view[index] * this.#zoom) / 2;
    // The shown view may be wider than the measured one, and is then nearer to the limits.
    const nearer = Math.max(inverseZoom - 1 / this.#zoom, 0) * pixelsToEdge;
    const gap = Math.min(shown - this.#limits[index], this.#limits[index + 2] - shown) - nearer;
    return maxSpeed && gap < maxSpeed * WARNING_TIME ? maxSpeed / pixelsToEdge : Infinity;
  }

  /** Sets an axis's walls from the active zone and the limits. */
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

  /** Whether the subject has left the piece of a union that the view is still in. */
  isBehind(subject: Vec2): boolean {
    return this.isUnion && distanceTo(this.#route.piece, subject) > 0;
  }

  /** Whether the active zone locks an axis. */
  locks(index: number): boolean {
    const zone = this.zones.active;
    return !!zone && lockOf(zone, index) !== null;
  }

  /**
   * Moves an axis's walls, as far as the limits allow, until they admit a centre within `reach` of
   * `followed`. The further they have to give, the more of `margin` they give besides.
   */
  giveWay({ index, walls }: FollowAxis, followed: number, reach: number, margin: number): void {
    const nearest = clamp(followed, walls.low, walls.high);
    const excess = Math.abs(nearest - followed) - reach;
    if (excess <= 0) return;
    const distance = Math.max(reach - Math.min(excess, margin), 0);
    const centre = this.#withinLimits(
      index,
      clamp(nearest, followed - distance, followed + distance),
    );
    walls.low = walls.high = centre;
    walls.floor = Math.min(walls.floor, centre);
    walls.ceiling = Math.max(walls.ceiling, centre);
  }

  /**
   * Sets an axis's view edges to `reach` either side of `followed`, as far as the limits allow at the
   * present `inverseZoom`. A `one-way` that has been applied before gives way to them.
   */
  setEdges(
    { index, edges, walls }: FollowAxis,
    followed: number,
    reach: number,
    inverseZoom: number,
  ): void {
    // A view that is still narrower than the measured one can go further.
    const further = (this.#view[index] * Math.max(1 - inverseZoom * this.#zoom, 0)) / 2;
    const low = Math.min(followed - reach, this.#limits[index + 2] + further);
    const high = Math.max(followed + reach, this.#limits[index] - further);
    edges.setRange(low, high);
    walls.floor = Math.min(walls.floor, high);
    walls.ceiling = Math.max(walls.ceiling, low);
  }

  /** The only direction along an axis that `one-way` allows: 1 or -1, or 0 if it allows both. */
  oneWayAlong(index: number): number {
    const { oneWay, yUp } = this.context.options;
    if (!oneWay || ONE_WAY[oneWay][0] !== index) return 0;
    return ONE_WAY[oneWay][1] * (yUp && index === Y ? -1 : 1);
  }

  /** Applies `one-way` to an axis's walls, so that only the limits can push the camera back. */
  applyOneWay({ index, walls, position, shown }: FollowAxis): void {
    const direction = this.oneWayAlong(index);
    if (!direction) return;
    const least = this.#limits[index];
    const most = this.#limits[index + 2];
    const forward = direction > 0;
    const from = forward ? Math.min(position, most) : least;
    const to = forward ? most : Math.max(position, least);
    walls.low = clamp(walls.low, from, to);
    walls.high = clamp(walls.high, from, to);
    if (forward) walls.floor = Math.min(shown, most);
    else walls.ceiling = Math.max(shown, least);
  }

  #withinLimits(index: number, centre: number): number {
    return clamp(centre, this.#limits[index], this.#limits[index + 2]);
  }

  #bound(axis: number, side: -1 | 1): number {
    const zone = this.zones.active;
    if (!zone?.confine) return side * Infinity;
    if (this.isUnion) return this.#route.range[axis + side + 1];
    if (zone.rect !== this.#rect) this.#edges = edgesOf((this.#rect = zone.rect));
    return centreBound(this.#edges, axis, this.#view, side);
  }

  /** Asks the constraints how far toward a corner of the world the centre may go. */
  #measureLimit(corner: number, at: number): void {
    vec2.set(trial.anchor, corner, corner);
    copyState(trial, this.context.limited(trial));
    this.#limits[at + X] = trial.anchor[X];
    this.#limits[at + Y] = trial.anchor[Y];
  }
}
