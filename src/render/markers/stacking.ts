import { OverlapGrid } from './overlap-grid.js';
import type { Marker, Placement } from './marker.js';

/** Levels lie this far apart at first, so that markers can move in between. */
const GAP = 16384;
/** Where there is no room, a short step down pushes the fewest others on. */
const NUDGE = 32;
/** Far above the canvas and the layers. */
const LOWEST = -1e9;

/**
 * Puts nearer markers on top, and says whether any had to sink for that. Only one that would cover
 * a nearer one does: all else keeps its place among the page's own HTML, and since levels are
 * negative, any `z-index` of the page's is above them.
 *
 * A marker's height in the pile is its level if it has sunk, and else its place in the page.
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

  // From the back, each learns how high the further ones under it lie now.
  grid.fill(LOWEST);
  for (const entry of pile) {
    entry.floor = grid.highestIn(entry.cells);
    grid.set(entry.cells, entry.marker.level || entry.place);
  }

  // From the front, each finds a height under the nearer ones.
  grid.fill(pile.length);
  for (const { marker, place, cells, floor } of pile.reverse()) {
    const ceiling = grid.lowestIn(cells);
    marker.level = place < ceiling ? 0 : levelBetween(floor, Math.min(ceiling, 0), marker.level);
    grid.set(cells, marker.level || place);
  }
  return pile.some(({ marker }) => marker.level < 0);
}

/**
 * A level under the nearer markers and, if there is room, over the further ones, which else sink in
 * turn. The present one stays where it can: a new level costs several times as much as a move.
 */
function levelBetween(floor: number, ceiling: number, present: number): number {
  const room = ceiling - floor;
  const hasRoom = room > 1;
  if (present < ceiling && (floor < present || !hasRoom)) return present;
  if (hasRoom) return ceiling - Math.min(Math.floor(room / 2), GAP);
  return ceiling - (present ? NUDGE : GAP);
}
