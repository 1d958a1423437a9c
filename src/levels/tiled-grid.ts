import type { Rect, Vec2 } from '../math/types.js';
import { boundsAfter } from './extent.js';
import type { Fields } from './fields.js';

/** Where Tiled draws the cells and objects of a map. */
export interface Grid {
  /** The pixels that a block of cells covers. */
  rectOfCells(cells: Rect): Rect;
  /** Maps an object's coordinates to pixels. Only isometric and oblique maps need this. */
  project?: (point: Vec2) => Vec2;
  /** The default alignment of tile objects, on a map where that isn't `bottomleft`. */
  alignment?: 'bottom';
}

const ORIENTATIONS = ['orthogonal', 'isometric', 'oblique', 'staggered', 'hexagonal'] as const;

export function gridOf(map: Fields): Grid {
  const orientation = map.oneOf('orientation', ORIENTATIONS);
  const tile: Vec2 = [map.size('tilewidth'), map.size('tileheight')];
  switch (orientation) {
    case 'orthogonal':
      return orthogonalGrid(tile);
    case 'isometric':
      return isometricGrid(tile, map.number('height'));
    case 'oblique':
      return obliqueGrid(tile, [map.numberIfPresent('skewx'), map.numberIfPresent('skewy')]);
    case 'staggered':
      return staggeredGrid(map, tile, 0);
    case 'hexagonal':
      return staggeredGrid(map, tile, map.number('hexsidelength'));
  }
}

function orthogonalGrid([width, height]: Vec2): Grid {
  return {
    rectOfCells: ([x, y, columns, rows]) => [x * width, y * height, columns * width, rows * height],
  };
}

/** A diamond whose left corner is at x = 0. */
function isometricGrid([width, height]: Vec2, rows: number): Grid {
  const toPixels = ([x, y]: Vec2): Vec2 => [((x - y + rows) * width) / 2, ((x + y) * height) / 2];
  return {
    rectOfCells: (cells) => boundsAfter(cells, toPixels),
    // In object coordinates, a cell measures one tile height along both axes.
    project: ([x, y]) => toPixels([x / height, y / height]),
    alignment: 'bottom',
  };
}

/** Each row lies `skewX` to the right of the last, and each column `skewY` below the last. */
function obliqueGrid(tile: Vec2, [skewX, skewY]: Vec2): Grid {
  const upright = orthogonalGrid(tile);
  const project = ([x, y]: Vec2): Vec2 => [x + (y * skewX) / tile[1], y + (x * skewY) / tile[0]];
  return { rectOfCells: (cells) => boundsAfter(upright.rectOfCells(cells), project), project };
}

/** Interlocking rows of hexagons, every other one shifted. A diamond is a hexagon of side 0. */
function staggeredGrid(map: Fields, tile: Vec2, side: number): Grid {
  // Old maps have no axis and stagger their rows, but a blank one could have been either.
  if (map.isLeftBlank('staggeraxis')) throw map.error('staggeraxis is blank. Set it to x or y.');
  const isShiftedWhenOdd = map.oneOf('staggerindex', ['odd', 'even']) === 'odd';
  if (map.oneOf('staggeraxis', ['y', 'x']) === 'y') {
    return { rectOfCells: (cells) => rectOfRows(cells, tile, side, isShiftedWhenOdd) };
  }
  // Staggered columns are staggered rows with the axes swapped.
  const swap = ([x, y, width, height]: Rect): Rect => [y, x, height, width];
  return {
    rectOfCells: (cells) =>
      swap(rectOfRows(swap(cells), [tile[1], tile[0]], side, isShiftedWhenOdd)),
  };
}

function rectOfRows(cells: Rect, tile: Vec2, side: number, isShiftedWhenOdd: boolean): Rect {
  const [column, row, columns, rows] = cells;
  // Tiled rounds both down to whole pixels.
  const halfWidth = Math.floor(tile[0] / 2);
  const tipHeight = Math.floor((tile[1] - side) / 2);
  const rowHeight = tipHeight + side;
  const isLoneShiftedRow = rows === 1 && (row % 2 !== 0) === isShiftedWhenOdd;
  return [
    (2 * column + (isLoneShiftedRow ? 1 : 0)) * halfWidth,
    row * rowHeight,
    (2 * columns + (rows > 1 ? 1 : 0)) * halfWidth,
    rows * rowHeight + tipHeight,
  ];
}
