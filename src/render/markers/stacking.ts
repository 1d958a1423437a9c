import { OverlapGrid } from './overlap-grid.js';
import type { Marker, Placement } from './marker.js';

/** The initial gap between levels (z-indices), which leaves room to insert markers in between. */
const GAP = 16384;
/** The step down when no level is free. It is small, so that few other markers have to move. */
const NUDGE = 32;
/** The lower bound for levels, still far above the z-index of the canvas and the layers. */
const LOWEST = -1e9;

/**
 * Puts nearer markers on top, and returns whether any marker needed a level (a z-index) for that.
 * Only a marker that would cover a nearer one gets a level; the others keep their order among the
 * page's own HTML. Levels are negative, so any `z-index` that the page sets is above them.
 *
 * A marker's height in the stack is its level if it has one, and otherwise its document order.
 */
export function stackByDistance(all: Marker[], placement: Placement): boolean {
  const grid = new OverlapGrid(placement.size);
  const pile = all
    .filter((marker) => marker.isInSight(placement))
    .map((marker, place) => {
      const cells = grid.cellsUnder(marker.left, marker.top, marker.extent);
      return { marker, place, cells, floor: LOWEST };
    })
    .sort((a, b) => b.marker.distance - a.marker.distance || a.place - b.place);

  // Far to near: each marker's floor is the current height of the farther markers that it overlaps.
  grid.fill(LOWEST);
  for (const entry of pile) {
    entry.floor = grid.highestIn(entry.cells);
    grid.set(entry.cells, entry.marker.level || entry.place);
  }

  // Near to far: each marker takes a height below the nearer markers that it overlaps.
  grid.fill(pile.length);
  for (const { marker, place, cells, floor } of pile.reverse()) {
    const ceiling = grid.lowestIn(cells);
    marker.level = place < ceiling ? 0 : levelBetween(floor, Math.min(ceiling, 0), marker.level);
    grid.set(cells, marker.level || place);
  }
  return pile.some(({ marker }) => marker.level < 0);
}

/**
 * Returns a level below `ceiling` and, if there is room, above `floor`. If there is none, the
 * farther markers are lowered in turn. The present level is kept where possible, because changing a
 * z-index costs several times as much as a move.
 */
function levelBetween(floor: number, ceiling: number, present: number): number {
  const room = ceiling - floor;
  const hasRoom = room > 1;
  if (present < ceiling && (floor < present || !hasRoom)) return present;
  if (hasRoom) return ceiling - Math.min(Math.floor(room / 2), GAP);
  return ceiling - (present ? NUDGE : GAP);
}
