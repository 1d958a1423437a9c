import { RADIANS } from '../math/scalar.js';
import type { Rect, Vec2 } from '../math/types.js';
import { showPath } from './error.js';
import { boundsAfter, shifted } from './extent.js';
import type { Fields } from './fields.js';
import { boundsOfPoints } from './tiled-polygon.js';
import { boxOfTile, type MapSettings, type Tile, Tilesets } from './tiled-tilesets.js';

/** A layer, with what it inherits from the groups around it. */
export interface PlacedLayer {
  fields: Fields;
  offset: Vec2;
  /** Whether its name, or that of a group around it, marks its objects as zones. */
  matches: boolean;
}

/** What an object needs of its map. */
interface ObjectsMap extends MapSettings {
  readonly tilesets: Tilesets;
}

interface Template {
  object: Fields;
  tilesets: Tilesets;
}

const templates = new WeakMap<Fields, Template>();

/** An object on a layer. It inherits from its template and its tile once they have been opened. */
export class TiledObject {
  readonly fields: Fields;
  readonly layer: PlacedLayer;
  readonly #map: ObjectsMap;
  #template: Template | undefined;
  #tile: Tile | undefined;

  constructor(fields: Fields, layer: PlacedLayer, map: ObjectsMap) {
    this.fields = fields;
    this.layer = layer;
    this.#map = map;
  }

  /** Opens the object's template, if it has one. Returns false if that file is not available. */
  openTemplate(required: boolean): boolean {
    const owner = this.fields;
    if (!owner.has('template')) return true;
    const path = owner.text('template');
    const file = this.#map.context.open({ kind: 'template', path, owner, required });
    if (!file) return false;

    this.#template = templates.get(file.content);
    if (!this.#template) {
      const object = file.content.child('object', `the object of template ${showPath(path)}`);
      if (!object) throw owner.error(`its template ${showPath(path)} holds no object.`);
      const tileset = file.content.child('tileset', `the tileset of template ${showPath(path)}`);
      this.#template = { object, tilesets: new Tilesets(tileset ? [tileset] : [], file.url) };
      templates.set(file.content, this.#template);
    }
    return true;
  }

  /**
   * Looks up the object's tile, if it has one. Returns false if the tileset is not available. Call
   * `openTemplate` first.
   */
  openTile(required: boolean): boolean {
    const gid = this.#gid;
    if (!gid) return true;
    const { tilesets } = this.#template && !this.fields.has('gid') ? this.#template : this.#map;
    this.#tile = tilesets.findTile(gid, this.fields, required, this.#map.context);
    return this.#tile !== undefined;
  }

  get tile(): Tile | undefined {
    return this.#tile;
  }

  /**
   * The records that supply the object's class and properties. Later ones override earlier ones.
   */
  get records(): Fields[] {
    return [this.#tile?.record, this.#template?.object, this.fields].filter((record) => !!record);
  }

  /** The record that decides `key`: an instance holds only what differs from its template. */
  holderOf(key: string): Fields {
    return this.#template && !this.fields.has(key) ? this.#template.object : this.fields;
  }

  get name(): string {
    return this.holderOf('name').text('name');
  }

  get className(): string {
    // Tiled 1.9 calls it `class`; the versions before and after call it `type`.
    return this.records.reduceRight(
      (name, record) => name || record.text('class') || record.text('type'),
      '',
    );
  }

  /** Whether the object or its template is a shape of this kind. */
  is(shape: 'point' | 'polyline' | 'text'): boolean {
    return [this.fields, this.#template?.object].some((record) => {
      const value = record?.get(shape);
      return typeof value === 'object' ? value !== null : record?.flag(shape);
    });
  }

  /** The object's rotation in degrees, clockwise about its x and y. */
  get rotation(): number {
    return this.#map.context.numberOrZero(this.holderOf('rotation'), 'rotation');
  }

  /** The object's bounding box before rotation, relative to its x and y. */
  get box(): Rect {
    if (this.is('point')) return [0, 0, 0, 0];
    const [width, height] = ['width', 'height'].map(
      (side) => this.fields.number(side, 0) || (this.#template?.object.number(side, 0) ?? 0),
    );
    if (this.#gid) return boxOfTile(this.#tile, [width, height], this.#map);
    const outline = this.holderOf(this.is('polyline') ? 'polyline' : 'polygon');
    return boundsOfPoints(outline) ?? [0, 0, width, height];
  }

  /** The object's bounding box as Tiled draws it, in the map's pixels. */
  get bounds(): Rect {
    // TMX may leave a coordinate of 0 out, but a blank one is a position that was lost.
    const position: Vec2 = [this.fields.numberIfPresent('x'), this.fields.numberIfPresent('y')];
    const { project } = this.#map.grid;
    const origin = project?.(position) ?? position;
    const angle = (this.rotation % 360) * RADIANS;
    // Tiles and text stay upright on a slanted map.
    const isSlanted = project && !this.#gid && !this.is('text');

    let { box } = this;
    if (isSlanted || angle !== 0) {
      box = boundsAfter(box, (corner) => {
        if (!isSlanted) return turned(corner, angle);
        const [x, y] = project([position[0] + corner[0], position[1] + corner[1]]);
        return turned([x - origin[0], y - origin[1]], angle);
      });
    }
    const { offset } = this.layer;
    return shifted(box, [offset[0] + origin[0], offset[1] + origin[1]]);
  }

  get #gid(): number {
    return this.holderOf('gid').number('gid', 0);
  }
}

function turned([x, y]: Vec2, angle: number): Vec2 {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x * cos - y * sin, x * sin + y * cos];
}
