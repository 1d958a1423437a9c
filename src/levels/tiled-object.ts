import { showPath } from './error.js';
import { type Fields, isRecord, oncePerRecord } from './fields.js';
import { pickZoneProperties, type Reading, type ZoneProperties } from './reading.js';
import { outlineOf } from './tiled-polygon.js';
import { boxOfTile, Tilesets } from './tiled-tilesets.js';
import type { PlacedLayer } from './tiled.js';

interface Template {
  object: Fields;
  tilesets: Tilesets;
}

/** A text object has a box, but it is a note about the zones on its layer, not one of them. */
const SHAPES_WITHOUT_AREA = ['point', 'polyline', 'text'];

/** Adds `object` to the zones of `reading`, if it is one. */
export function readObject(
  object: Fields,
  layer: PlacedLayer,
  mapTilesets: Tilesets,
  reading: Reading,
): void {
  if (hasNoArea(object)) return;

  let template: Template | undefined;
  if (object.has('template')) {
    const marked = layer.matches || reading.matches(object.text('name'), classOf(object));
    template = openTemplate(object, marked, reading);
    if (!template || hasNoArea(template.object)) return;
  }
  /** The record that decides `key`: an instance holds only what differs from its template. */
  const holderOf = (key: string): Fields =>
    template && !object.has(key) ? template.object : object;

  const name = holderOf('name').text('name');
  const className = classOf(object) || classOf(template?.object);
  const marked = layer.matches || reading.matches(name, className);
  // A tile object with no class of its own has that of its tile.
  if (!marked && className) return;

  const gid = holderOf('gid').number('gid', 0);
  const tilesets = template && !object.has('gid') ? template.tilesets : mapTilesets;
  const tile = gid ? tilesets.findTile(gid, object, marked, reading) : undefined;
  if (gid && !tile) return;
  if (!marked && !reading.matches(classOf(tile?.record))) return;

  const [width, height] = ['width', 'height'].map(
    (side) => object.number(side, 0) || (template?.object.number(side, 0) ?? 0),
  );
  const outline = outlineOf(holderOf('polygon'));
  const box = tile ? boxOfTile(tile, [width, height]) : (outline?.bounds ?? [0, 0, width, height]);
  if (box[2] === 0 || box[3] === 0) return;

  const rotation = holderOf('rotation').number('rotation', 0);
  if (rotation % 360 !== 0) {
    throw object.error(`it is turned by ${rotation}°, and a zone must be upright.`);
  }
  const x = layer.offset[0] + object.number('x', 0) + box[0];
  const y = layer.offset[1] + object.number('y', 0) + box[1];
  reading.addZone(object, [x, y, box[2], box[3]], name, {
    ...(tile?.record && propertiesOf(tile.record)),
    ...(template && propertiesOf(template.object)),
    ...propertiesOf(object),
  });
  if (outline && !outline.isRectangle) reading.noteWidened(object);
}

/** Tiled 1.9 calls it `class`; the versions before and after call it `type`. */
function classOf(record: Fields | undefined): string {
  return record ? record.text('class') || record.text('type') : '';
}

function hasNoArea(object: Fields): boolean {
  return SHAPES_WITHOUT_AREA.some((key) => {
    const value = object.get(key);
    return typeof value === 'object' ? value !== null : object.flag(key);
  });
}

const templates = new WeakMap<Fields, Template>();

function openTemplate(owner: Fields, marked: boolean, reading: Reading): Template | undefined {
  const path = owner.text('template');
  // A template that is named like a zone is taken to hold one.
  const required = marked || reading.matches(path.split(/[\\/]/).at(-1) ?? '');
  const file = reading.open({ kind: 'template', path, owner, required });
  if (!file) return undefined;

  let template = templates.get(file.content);
  if (!template) {
    const object = file.content.child('object', `the object of template ${showPath(path)}`);
    if (!object) throw owner.error(`its template ${showPath(path)} holds no object.`);
    const tileset = file.content.child('tileset', `the tileset of template ${showPath(path)}`);
    template = { object, tilesets: new Tilesets(tileset ? [tileset] : [], file.url) };
    templates.set(file.content, template);
  }
  return template;
}

const propertiesOf = oncePerRecord((record): ZoneProperties => {
  const properties = record.get('properties');
  // Before Tiled 1.2 they were one object, not a list.
  const entries = isRecord(properties)
    ? Object.entries(properties)
    : Array.from(record.children('properties', 'property'), (property): [string, unknown] => [
        property.text('name'),
        property.get('value'),
      ]);
  return pickZoneProperties(record, entries);
});
