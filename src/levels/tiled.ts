import type { Rect, Vec2 } from '../math/types.js';
import { show } from '../options/text.js';
import { MAX_GROUP_DEPTH } from './caps.js';
import { LevelError } from './error.js';
import { union } from './extent.js';
import type { Fields } from './fields.js';
import type { Reading } from './reading.js';
import { readObject } from './tiled-object.js';
import { Tilesets } from './tiled-tilesets.js';

/** A layer, with what it inherits from the groups around it. */
export interface PlacedLayer {
  fields: Fields;
  offset: Vec2;
  /** Whether its name, or that of a group around it, marks its objects as zones. */
  matches: boolean;
}

/** Adds the zones of a Tiled map to `reading`, and returns the map's extent. */
export function readTiled(map: Fields, reading: Reading): Rect {
  const orientation = map.keyword('orientation') || 'orthogonal';
  if (orientation !== 'orthogonal') {
    throw map.error(`its orientation is ${show(orientation)}; only orthogonal maps can be read.`);
  }
  const tile: Vec2 = [map.size('tilewidth'), map.size('tileheight')];
  const layers = flattenGroups({ fields: map, offset: [0, 0], matches: false }, reading);
  const tilesets = new Tilesets(map.children('tilesets', 'tileset'));

  for (const layer of layers) {
    for (const object of layer.fields.children('objects', 'object')) {
      readObject(object, layer, tilesets, reading);
    }
  }

  if (!map.flag('infinite')) {
    return [0, 0, map.size('width') * tile[0], map.size('height') * tile[1]];
  }
  const extent = extentOfChunks(layers, tile);
  if (!extent) throw map.error('it is infinite and has no tiles, so it has no extent.');
  return extent;
}

function flattenGroups(
  parent: PlacedLayer,
  reading: Reading,
  depth = 0,
  layers: PlacedLayer[] = [],
): PlacedLayer[] {
  for (const fields of parent.fields.children('layers', 'layer')) {
    const [x, y] = parent.offset;
    const layer: PlacedLayer = {
      fields,
      offset: [x + fields.number('offsetx', 0), y + fields.number('offsety', 0)],
      matches: parent.matches || reading.matches(fields.text('name')),
    };
    layers.push(layer);
    if (depth < MAX_GROUP_DEPTH) {
      flattenGroups(layer, reading, depth + 1, layers);
    } else if (
      fields.keyword('type') === 'group' ||
      !fields.children('layers', 'layer').next().done
    ) {
      // Not `fields.error`, whose label would list every group around this one.
      const name = show(fields.text('name'));
      throw new LevelError(`layer ${name}: groups are nested over ${MAX_GROUP_DEPTH} deep.`);
    }
  }
  return layers;
}

/** An infinite map's `width` and `height` say nothing about where its tiles are. */
function extentOfChunks(layers: PlacedLayer[], [tileWidth, tileHeight]: Vec2): Rect | undefined {
  let extent: Rect | undefined;
  for (const { fields, offset } of layers) {
    for (const chunk of fields.children('chunks', 'chunk')) {
      extent = union(extent, [
        offset[0] + chunk.number('x') * tileWidth,
        offset[1] + chunk.number('y') * tileHeight,
        chunk.size('width') * tileWidth,
        chunk.size('height') * tileHeight,
      ]);
    }
  }
  return extent;
}
