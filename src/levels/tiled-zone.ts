import type { Vec2 } from '../math/types.js';
import { centerOf } from './extent.js';
import { type Fields, isRecord, oncePerRecord, toKeyword } from './fields.js';
import type { ReadContext } from './read-context.js';
import type { TiledMap } from './tiled-map.js';
import type { TiledObject } from './tiled-object.js';
import { isRectangular } from './tiled-polygon.js';
import { sizeOfTile } from './tiled-tilesets.js';
import { isUnfilledZoom, pickZoneProperties, type ZoneProperties } from './zone-properties.js';

/** The value of a property of type `object`. */
class ObjectReference {
  readonly id: number;

  constructor(id: number) {
    this.id = id;
  }
}

/** Adds `object` to the zones of the map's context, if it is one. */
export function readZone(object: TiledObject, map: TiledMap): void {
  const { context } = map;
  const { fields } = object;
  if (!isMarkedArea(object, context)) return;

  const fillsItsBox = isRectangular(object.holderOf('polygon'));
  const [, , width, height] = object.box;
  if (width === 0 || height === 0) {
    checkForLostSize(object, width !== 0 || height !== 0, context);
    return;
  }
  if (map.grid.project) {
    throw fields.error(
      'a zone must be upright, and the objects of an isometric or oblique map are slanted.',
    );
  }
  if (object.rotation % 360 !== 0) {
    throw fields.error(`it is turned by ${object.rotation}°, and a zone must be upright.`);
  }

  const properties: ZoneProperties = {};
  for (const record of object.records) Object.assign(properties, propertiesOf(record));
  if (properties.at instanceof ObjectReference) {
    properties.at = centerOfTarget(properties.at, fields, map);
  }
  context.addZone(fields, object.bounds, object.name, properties);

  if (!fillsItsBox) context.warn(fields, 'the zone is the rectangle around this polygon.');
  const tileSize = object.tile && sizeOfTile(object.tile);
  if (tileSize?.[0] === width && tileSize[1] === height) {
    context.warnOfSprite(fields, 'has just the size of its tile');
  }
}

/**
 * Whether an object is an area that is marked as a zone. Opens only the linked files needed to
 * decide, and all of them if it is a zone.
 */
function isMarkedArea(object: TiledObject, context: ReadContext): boolean {
  const isMarked = (): boolean =>
    object.layer.matches || context.matches(object.name, object.className);
  // A text object has a box, but it is a note about the zones on its layer, not one of them.
  const hasArea = (): boolean =>
    !object.is('point') && !object.is('polyline') && !object.is('text');

  if (!hasArea()) return false;
  if (object.fields.has('template')) {
    // A template that is named like a zone is taken to hold one.
    const fileName = object.fields.text('template').split(/[\\/]/).at(-1) ?? '';
    if (!object.openTemplate(isMarked() || context.matches(fileName)) || !hasArea()) return false;
  }
  if (isMarked()) return object.openTile(true);
  // A tile object with no class of its own has that of its tile.
  if (object.className) return false;
  object.openTile(false);
  return object.tile !== undefined && isMarked();
}

/**
 * Checks an object with no area for a blank width or height. If the other side is given, the size
 * was lost, which is an error. If not, the object may be a marker, and only gets a warning.
 */
function checkForLostSize(object: TiledObject, hasOneSide: boolean, context: ReadContext): void {
  for (const record of object.records) {
    for (const side of ['width', 'height']) {
      if (!record.isLeftBlank(side)) continue;
      if (hasOneSide) throw object.fields.error(`its ${side} is blank.`);
      return context.warn(object.fields, 'its size is blank, so it is not a zone.');
    }
  }
}

/**
 * Returns the centre of a referenced object, or undefined while a file it needs is still to be
 * fetched.
 */
function centerOfTarget({ id }: ObjectReference, zone: Fields, map: TiledMap): Vec2 | undefined {
  const targets = map.objectsWithId(id);
  if (targets.length !== 1) {
    throw zone.error(`at: the map has ${targets.length || 'no'} objects of id ${id}.`);
  }
  const [target] = targets;
  return target.openTemplate(true) && target.openTile(true) ? centerOf(target.bounds) : undefined;
}

const propertiesOf = oncePerRecord((record): ZoneProperties => {
  const properties = record.get('properties');
  // Before Tiled 1.2 they were one object, not a list.
  const entries = isRecord(properties)
    ? Object.entries(properties)
    : Array.from(record.children('properties', 'property'), toEntry);
  return pickZoneProperties(record, entries);
});

function toEntry(property: Fields): [string, unknown] {
  const name = property.text('name');
  const value = property.get('value');
  const type = property.keyword('type');
  if (type === 'object' && toKeyword(name) === 'at') {
    // Tiled saves 0 where no object is chosen.
    const id = property.number('value', 0);
    return [name, id === 0 ? undefined : new ObjectReference(id)];
  }
  if (toKeyword(name) === 'at' && isRecord(value)) return [name, pointOf(value, property)];
  const isNumber = type === 'float' || type === 'int';
  return [name, isNumber && isUnfilledZoom(name, value) ? undefined : value];
}

/** Reads a class with the members x and y. */
function pointOf(members: Record<string, unknown>, property: Fields): unknown[] {
  const byName = new Map(Object.entries(members).map(([name, value]) => [toKeyword(name), value]));
  if (byName.has('x') && byName.has('y')) return [byName.get('x'), byName.get('y')];
  throw property.error(
    'at: an object needs both x and y. Tiled leaves out a member that is at its default, so set each.',
  );
}
