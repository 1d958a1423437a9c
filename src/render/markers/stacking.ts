import type { Setting, Marker } from './marker.js';

/** Markers that touch the same square of this many pixels count as overlapping. */
const CELL = 32;

/**
 * Puts nearer markers on top, and says whether any had to sink for that. Only one that would cover
 * a nearer one does: all else keeps its place among the page's own HTML, and since levels are
 * negative, any `z-index` of the page's is above them.
 */
export function stackByDistance(all: Marker[], setting: Setting): boolean {
  const markers = all.filter((marker) => marker.isInSight(setting));
  const columns = Math.ceil(setting.size.width / CELL);
  const rows = Math.ceil(setting.size.height / CELL);
  // For each cell, the lowest level there so far, and the first marker in the DOM at that level.
  const lowest = new Int32Array(columns * rows);
  const first = new Int32Array(columns * rows).fill(markers.length);
  const nearestFirst = [...markers.keys()].sort(
    (a, b) => markers[a].distance - markers[b].distance || b - a,
  );

  let hasSunk = false;
  for (const index of nearestFirst) {
    const cells = cellsUnder(markers[index], columns, rows);
    let level = 0;
    for (const cell of cells) level = Math.min(level, lowest[cell] - (index > first[cell] ? 1 : 0));
    // One that has to sink stays as deep as it was, which spares most changes of style.
    if (level) level = Math.min(level, markers[index].level);
    for (const cell of cells) {
      lowest[cell] = level;
      first[cell] = index;
    }
    markers[index].level = level;
    hasSunk ||= level < 0;
  }
  return hasSunk;
}

function cellsUnder({ left, top, width, height }: Marker, columns: number, rows: number): number[] {
  const cells = [];
  const lastColumn = Math.min(Math.floor((left + width) / CELL), columns - 1);
  const lastRow = Math.min(Math.floor((top + height) / CELL), rows - 1);
  for (let row = Math.max(Math.floor(top / CELL), 0); row <= lastRow; row++) {
    for (let column = Math.max(Math.floor(left / CELL), 0); column <= lastColumn; column++) {
      cells.push(row * columns + column);
    }
  }
  return cells;
}
