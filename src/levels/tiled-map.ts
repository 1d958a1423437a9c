import { show } from '../options/text.js';
import { MAX_GROUP_DEPTH } from './caps.js';
import { LevelError } from './error.js';
import type { Fields } from './fields.js';
import type { ReadContext } from './read-context.js';
import { type Grid, gridOf } from './tiled-grid.js';
import { type PlacedLayer, TiledObject } from './tiled-object.js';
import { Tilesets } from './tiled-tilesets.js';

/** The parts of a Tiled map, for one pass over it. */
export class TiledMap {
  readonly fields: Fields;
  readonly context: ReadContext;
  readonly grid: Grid;
  /** Every layer, including groups and the layers nested in them, in file order. */
  readonly layers: PlacedLayer[] = [];
  readonly tilesets: Tilesets;
  #objectsById: Map<number, TiledObject[]> | undefined;

  constructor(fields: Fields, context: ReadContext) {
    this.fields = fields;
    this.context = context;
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
    const { context } = this;
    for (const fields of parent.fields.children('layers', 'layer')) {
      const layer: PlacedLayer = {
        fields,
        offset: [
          parent.offset[0] + context.numberOrZero(fields, 'offsetx'),
          parent.offset[1] + context.numberOrZero(fields, 'offsety'),
        ],
        matches: parent.matches || context.matches(fields.text('name')),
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
