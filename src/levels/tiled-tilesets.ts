import type { Rect, Vec2 } from '../math/types.js';
import { showPath } from './error.js';
import { Fields, isRecord, oncePerRecord } from './fields.js';
import type { ReadContext } from './read-context.js';
import type { Grid } from './tiled-grid.js';

/** The parts of a map that all of its objects and tiles depend on. */
export interface MapSettings {
  readonly context: ReadContext;
  readonly grid: Grid;
}

/** The top four bits of a gid flip the picture inside its box, and don't move the box. */
const GID_WITHOUT_FLIPS = 0x0fffffff;

/** Where a tile object's x and y lie in its box, as fractions of the box. */
const ANCHORS = {
  topleft: [0, 0],
  top: [0.5, 0],
  topright: [1, 0],
  left: [0, 0.5],
  center: [0.5, 0.5],
  right: [1, 0.5],
  bottomleft: [0, 1],
  bottom: [0.5, 1],
  bottomright: [1, 1],
};

const ALIGNMENTS = ['unspecified', ...(Object.keys(ANCHORS) as (keyof typeof ANCHORS)[])] as const;

const SIDES = ['width', 'height'];

export interface Tile {
  tileset: Fields;
  /** Only tiles with a class, properties or a picture of their own have a record. */
  record: Fields | undefined;
}

/** The tilesets of a map or a template, each of which owns a run of gids. */
export class Tilesets {
  readonly #entries: { firstGid: number; fields: Fields }[];
  readonly #from: URL | undefined;

  constructor(entries: Iterable<Fields>, from?: URL) {
    this.#from = from;
    this.#entries = Array.from(entries, (fields) => ({
      firstGid: fields.number('firstgid'),
      fields,
    })).sort((a, b) => a.firstGid - b.firstGid);
  }

  /** Returns the tile that `owner` shows, or undefined if its tileset is not available. */
  findTile(gid: number, owner: Fields, required: boolean, context: ReadContext): Tile | undefined {
    const id = gid & GID_WITHOUT_FLIPS;
    const entry = this.#entries[this.#countStartingAtOrBefore(id) - 1];
    if (!entry) {
      if (required) throw owner.error(`no tileset holds its tile, gid ${id}.`);
      return undefined;
    }
    const path = entry.fields.text('source');
    const tileset = path
      ? context.open({ kind: 'tileset', path, from: this.#from, owner, required })?.content
      : entry.fields;
    if (!tileset) return undefined;
    if (path && !isTileset(tileset)) throw owner.error(`${showPath(path)} is not a tileset.`);
    return { tileset, record: tilesById(tileset).get(id - entry.firstGid) };
  }

  #countStartingAtOrBefore(gid: number): number {
    let low = 0;
    let high = this.#entries.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#entries[middle].firstGid <= gid) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

function isTileset(file: Fields): boolean {
  return file.has('type') ? file.keyword('type') === 'tileset' : file.has('tilewidth');
}

const tilesById = oncePerRecord((tileset): Map<number, Fields> => {
  const tiles = tileset.get('tiles');
  const properties = tileset.get('tileproperties');
  if (!isRecord(tiles) && !isRecord(properties)) {
    const records = tileset.children('tiles', 'tile');
    return new Map(Array.from(records, (tile) => [tile.number('id'), tile]));
  }
  // Before Tiled 1.2, tiles and their properties were two objects keyed by id.
  const oldTiles = isRecord(tiles) ? tiles : {};
  const oldProperties = isRecord(properties) ? properties : {};
  return new Map(
    Object.keys({ ...oldTiles, ...oldProperties }).map((id) => {
      const tile = isRecord(oldTiles[id]) ? oldTiles[id] : {};
      const record = { ...tile, id, properties: oldProperties[id] };
      return [Number(id), new Fields(record, 'tile', tileset)];
    }),
  );
});

/** Returns a tile's width and height, with 0 for a side that the tileset doesn't give. */
export function sizeOfTile({ tileset, record }: Tile): Vec2 {
  const [width, height] = SIDES.map(
    (side) =>
      record?.number(side, 0) ||
      record?.number(`image${side}`, 0) ||
      tileset.number(`tile${side}`, 0),
  );
  return [width, height];
}

/**
 * The box in which Tiled draws a tile object, relative to the object's x and y. Without the tile,
 * it is the box for a tileset with default settings.
 */
export function boxOfTile(tile: Tile | undefined, objectSize: Vec2, map: MapSettings): Rect {
  const alignment = tile?.tileset.oneOf('objectalignment', ALIGNMENTS) ?? 'unspecified';
  const usualAlignment = map.grid.alignment ?? 'bottomleft';
  const anchor = ANCHORS[alignment === 'unspecified' ? usualAlignment : alignment];

  const [[x, width], [y, height]] = SIDES.map((side, axis) => {
    if (!tile) return [-anchor[axis] * objectSize[axis], objectSize[axis]];
    const tileSize = (): number => sizeOfTile(tile)[axis] || tile.tileset.size(`tile${side}`);
    // Old versions of Tiled saved no size for a tile object.
    const size = objectSize[axis] || tileSize();
    const offset = drawingOffsetOf(tile.tileset);
    const shift = offset ? map.context.numberOrZero(offset, 'xy'[axis]) : 0;
    const scaledShift = shift && (shift * size) / tileSize();
    return [scaledShift - anchor[axis] * size, size];
  });
  return [x, y, width, height];
}

const drawingOffsetOf = oncePerRecord((tileset) => tileset.child('tileoffset'));
