import type { Rect } from '../math/types.js';
import { shifted, boundsOfAll } from './extent.js';
import type { Fields } from './fields.js';
import type { ReadContext } from './read-context.js';
import { TiledMap } from './tiled-map.js';
import { readZone } from './tiled-zone.js';

/** Adds the zones of a Tiled map to `context`, and returns the map's extent. */
export function readTiled(file: Fields, context: ReadContext): Rect {
  for (const key of ['orientation', 'infinite']) {
    if (file.isLeftBlank(key)) context.warn(file, `${key} is blank, and was read as its default.`);
  }
  const map = new TiledMap(file, context);
  for (const object of map.objects()) readZone(object, map);

  if (!file.flag('infinite')) {
    return map.grid.rectOfCells([0, 0, file.size('width'), file.size('height')]);
  }
  // An infinite map's `width` and `height` say nothing about where its content is.
  const extent = boundsOfAll(rectsOfChunks(map)) ?? boundsOfAll(rectsOfImagesAndObjects(map));
  if (extent) return extent;
  throw file.error(
    'it is infinite and has no tiles, objects or sized images, so it has no extent.',
  );
}

function* rectsOfChunks({ layers, grid }: TiledMap): Generator<Rect> {
  for (const { fields, offset } of layers) {
    for (const chunk of fields.children('chunks', 'chunk')) {
      const [x, y] = [chunk.number('x'), chunk.number('y')];
      yield shifted(grid.rectOfCells([x, y, chunk.size('width'), chunk.size('height')]), offset);
    }
  }
}

function* rectsOfImagesAndObjects(map: TiledMap): Generator<Rect> {
  for (const { fields, offset } of map.layers) {
    const [width, height] = [fields.number('imagewidth', 0), fields.number('imageheight', 0)];
    if (width > 0 && height > 0) {
      yield [...offset, width, height];
    } else if (fields.has('image')) {
      map.context.warn(
        fields,
        'the limits leave out this image, whose size the file lacks. Save with Tiled 1.11.1 or later.',
      );
    }
  }
  for (const object of map.objects()) {
    const hasItsFiles = object.openTemplate(false) && object.openTile(false);
    if (!hasItsFiles) {
      map.context.warn(object.fields, 'its template or tile is missing, so the limits may be off.');
    }
    yield object.bounds;
  }
}
