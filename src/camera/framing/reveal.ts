import { vec2 } from 'gl-matrix';
import { type Edges, overlap } from '../../math/edges.js';
import { lerp } from '../../math/scalar.js';
import type { Sides, Vec2 } from '../../math/types.js';
import { X, Y } from '../../math/vectors.js';
import { centreOf } from '../../options/shape.js';
import type { Context } from '../stages.js';
import { cloneState, copyState, type ReadonlyState, sameState, type State } from '../state.js';
import { edgeOf, outermost, type Piece, type Spot, spotsOf, viewFor } from './piece.js';

/** A flat view needs two rounds. In perspective each round only comes nearer. */
const MOST_ROUNDS = 100;
/**
 * In perspective, pieces that barely fit may stick out on each side in turn. After this many rounds
 * they get more room.
 */
const PATIENCE = 30;
const EXTRA_GROWTH = 1.2;
/** An error of fewer pixels than this comes from rounding. */
const TOLERANCE = 1e-6;

export interface RevealSettings {
  /** The pixels along the sides of the free part that count as out of view. */
  padding: Sides;
  /** Further pixels to leave, on an axis along which the camera has to move anyway. */
  margin?: number;
  /** Boxes on screen that the pieces must not lie under. */
  obstacles?: Edges[];
  /** Whether to zoom out for pieces that don't fit. If not, their top left is shown. */
  zoomsOut: boolean;
}

const sideOf = (edges: Edges, axis: number): number => edges[axis + 2] - edges[axis];
const middleOf = (edges: Edges, axis: number): number => (edges[axis] + edges[axis + 2]) / 2;

/** Returns the smallest shift that brings a box into an area, or else its top left. */
function shiftInto(box: Edges, area: Edges, margin: number): Vec2 {
  return [X, Y].map((axis) => {
    const [early, late] = [area[axis] - box[axis], box[axis + 2] - area[axis + 2]];
    const gap = Math.min(margin, Math.max(sideOf(area, axis) - sideOf(box, axis), 0) / 2);
    if (Math.max(early, late) <= TOLERANCE) return 0;
    return Math.max(Math.min(-late - gap, 0), early + gap);
  }) as Vec2;
}

/** Like `shiftInto`, but goes round each obstacle on the side where that is the least detour. */
function shiftClear(box: Edges, area: Edges, { margin = 0, obstacles = [] }: RevealSettings): Vec2 {
  let shift = shiftInto(box, area, margin);
  for (const obstacle of obstacles) {
    if (!overlap(box.map((edge, side) => edge + shift[side % 2]) as Edges, obstacle)) continue;
    const [nearest] = [0, 1, 2, 3]
      .map(
        (side) => area.map((edge, at) => (at === side ? obstacle[(side + 2) % 4] : edge)) as Edges,
      )
      .filter((rest) => [X, Y].every((axis) => sideOf(rest, axis) >= sideOf(box, axis)))
      .map((rest) => ({ rest, shift: shiftInto(box, rest, margin) }))
      .sort((a, b) => vec2.length(a.shift) - vec2.length(b.shift));
    if (nearest) [area, shift] = [nearest.rest, nearest.shift];
  }
  return shift;
}

/** Returns the factors by which the view has to widen for the spots to fit. Cards don't shrink. */
function growthsFor(spots: Spot[], box: Edges, area: Edges): Vec2 {
  return [X, Y].map((axis) => {
    const excess = sideOf(box, axis) - sideOf(area, axis);
    const between = outermost(spots, axis + 2).pixel[axis] - outermost(spots, axis).pixel[axis];
    return excess > TOLERANCE && excess < between ? between / (between - excess) : 1;
  }) as Vec2;
}

/** Moves a state so that a point of a piece shows at a pixel. */
function bring(state: State, { piece, point, pixel }: Spot, context: Context): void {
  const before = [...state.anchor];
  context.space.bring(state, point, pixel, context);
  if (!piece.parallax) return;
  // That is where the piece's layer has to see the camera.
  const { shares, origin } = piece.parallax;
  for (const axis of [X, Y]) {
    const seen = state.anchor[axis] - origin[axis];
    state.anchor[axis] = shares[axis] ? origin[axis] + seen / shares[axis] : before[axis];
  }
}

/**
 * For a camera that can only turn, brings a spot from the pixel `from` along one axis. As it nears the
 * middle it also shows nearer to that axis, so a turn to the side needs no tilt.
 */
function turnBy(state: State, spot: Spot, from: Vec2, axis: number, context: Context): void {
  const { distance, unitsPerPixel, screen } = context.viewOf(state);
  const reachOf = (pixel: Vec2): number =>
    Math.hypot(distance / unitsPerPixel, pixel[axis] - screen.centre[axis]);
  const other = 1 - axis;
  spot.pixel[other] = lerp(screen.centre[other], from[other], reachOf(spot.pixel) / reachOf(from));
  bring(state, spot, context);
}

/** Moves a state by a shift on screen, along each axis by the spot that sticks out on it. */
function shiftBy(state: State, shift: Vec2, spots: Spot[], context: Context): void {
  for (const axis of [X, Y]) {
    if (!shift[axis]) continue;
    const spot = outermost(spots, shift[axis] > 0 ? axis : axis + 2);
    const pixel = viewFor(spot.piece, context.viewOf(state)).project(spot.point, [0, 0]);
    if (!pixel) continue;
    pixel[axis] = spot.pixel[axis] + shift[axis];
    if (context.space.shift) return turnBy(state, { ...spot, pixel }, spot.pixel, axis, context);
    bring(state, { ...spot, pixel }, context);
  }
}

/** Returns the state nearest to `from` that shows the pieces, as far as the limits allow. */
export function revealed(
  from: ReadonlyState,
  pieces: Piece[],
  settings: RevealSettings,
  context: Context,
): State {
  const { centre, free } = context.screen;
  const [top, right, bottom, left] = settings.padding;
  const [x, y] = [centre[X] - free.width / 2, centre[Y] - free.height / 2];
  const area: Edges = [x + left, y + top, x + free.width - right, y + free.height - bottom];
  const centred: Spot = {
    piece: pieces[0],
    point: centreOf(pieces.flatMap(({ points }) => points)),
    pixel: [middleOf(area, X), middleOf(area, Y)],
  };
  const state = cloneState(from);
  let { zoomsOut } = settings;
  let hasCentred = false;

  for (let round = 1; round <= MOST_ROUNDS; round++) {
    const before = cloneState(state);
    const wasCentred: boolean = hasCentred;
    const view = context.viewOf(state);
    const spots = spotsOf(pieces, view) ?? [];
    const box = spots.length
      ? ([0, 1, 2, 3].map((side) => edgeOf(outermost(spots, side), side)) as Edges)
      : null;
    const least = view.isPerspective && round % PATIENCE === 0 ? EXTRA_GROWTH : 1;
    const growths: Vec2 = zoomsOut && box ? growthsFor(spots, box, area) : [1, 1];
    const growth = zoomsOut && box ? Math.max(...growths, least) : 1;
    if (box && growth === 1) {
      const shift = shiftClear(box, area, settings);
      if (!shift[X] && !shift[Y]) break;
      shiftBy(state, shift, spots, context);
    } else if (view.isPerspective) {
      // Far to the side things look larger than they are, so they are judged in the middle first.
      if (zoomsOut && wasCentred)
        context.space.pullBack(state, box ? Math.min(growth, 2) : 2, context);
      bring(state, centred, context);
      hasCentred = true;
    } else if (context.space.widen) context.space.widen(state, growths, context);
    else context.space.pullBack(state, growth, context);
    copyState(state, context.limited(state));
    if (!sameState(state, before) || hasCentred !== wasCentred) continue;
    if (!zoomsOut) break;
    // The limits allow no wider view, but may still allow a move.
    zoomsOut = false;
  }
  return state;
}
