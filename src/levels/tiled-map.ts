import { show } from '../options/text.js';
import { MAX_GROUP_DEPTH } from './caps.js';
import { LevelError } from './error.js';
import type { Fields } from './fields.js';
import type { Reading } from './reading.js';
import { type Grid, gridOf } from './tiled-grid.js';
import { type PlacedLayer, TiledObject } from './tiled-object.js';
import { Tilesets } from './tiled-tilesets.js';

/** The parts of a Tiled map, for one reading. */
export class TiledMap {
  readonly fields: Fields;
  readonly reading: Reading;
  readonly grid: Grid;
  /** Every layer, including groups and the layers nested in them, in file order. */
  readonly layers: PlacedLayer[] = [];
  readonly tilesets: Tilesets;
  #objectsById: Map<number, TiledObject[]> | undefined;

  constructor(fields: Fields, reading: Reading) {
    this.fields = fields;
    this.reading = reading;
    this.grid = gridOf(fields);
    this.#addLayersOf({ fields, offset: [0, 0], matches: false }, 0);
    this.tilesets = new Tilesets(fields.children('tilesets', 'tileset'));
  }

  *objects(): Generator<TiledObject> {
    for (const layer of this.layers) {
      for (const fields of layer.fields.children('objects', 'object')) {
        yield new TiledObject(fields, layer, this);
      }
    }
  }

  /** Tiled keeps ids unique, but a merge of two versions of a map may not. */
  objectsWithId(id: number): TiledObject[] {
    this.#objectsById ??= this.#groupObjectsById();
    return this.#objectsById.get(id) ?? [];
  }

  #groupObjectsById(): Map<number, TiledObject[]> {
    const groups = new Map<number, TiledObject[]>();
    for (const object of this.objects()) {
      const id = object.fields.number('id', 0);
      const group = groups.get(id) ?? [];
      group.push(object);
      groups.set(id, group);
    }
    return groups;
  }

  #addLayersOf(parent: PlacedLayer, depth: number): void {
    const { reading } = this;
    for (const fields of parent.fields.children('layers', 'layer')) {
      const layer: PlacedLayer = {
        fields,
        offset: [
          parent.offset[0] + reading.numberOrZero(fields, 'offsetx'),
          parent.offset[1] + reading.numberOrZero(fields, 'offsety'),
        ],
        matches: parent.matches || reading.matches(fields.text('name')),
      };
      this.layers.push(layer);
      if (depth < MAX_GROUP_DEPTH) {
        this.#addLayersOf(layer, depth + 1);
      } else if (
        fields.keyword('type') === 'group' ||
        !fields.children('layers', 'layer').next().done
      ) {
        // Not `fields.error`, whose label would list every group around this one.
        const name = show(fields.text('name'));
        throw new LevelError(`layer ${name}: groups are nested over ${MAX_GROUP_DEPTH} deep.`);
      }
    }
  }
}
