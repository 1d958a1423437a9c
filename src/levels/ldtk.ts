import type { Rect, Vec2 } from '../math/types.js';
import { show } from '../options/text.js';
import { showPath, showSome } from './error.js';
import { union } from './extent.js';
import { Fields, isRecord, oncePerRecord, toKeyword } from './fields.js';
import { pickZoneProperties, type Reading } from './reading.js';

/** Below the default of 0, so that a zone drawn inside a level wins over the level. */
const LEVEL_PRIORITY = -1;

const LAYOUTS = ['free', 'gridvania', 'linearhorizontal', 'linearvertical'];

/** Adds the zones of an LDtk project to `reading`, and returns the extent of its world. */
export function readLdtkProject(project: Fields, reading: Reading, worldName?: string): Rect {
  const world = chooseWorld(project, worldName);
  const layout = world.keyword('worldLayout') || 'free';
  if (!LAYOUTS.includes(layout)) {
    throw world.error(`worldLayout: ${show(layout)} is not one of ${LAYOUTS.join(', ')}.`);
  }

  let extent: Rect | undefined;
  for (const level of world.children('levels', 'level')) {
    const rect = rectOf(level, cornerOf(level, layout, extent));
    readLevelZones(level, rect, project, reading);
    extent = union(extent, rect);
  }
  if (!extent) throw world.error('it has no levels.');
  return extent;
}

/** The same for one `.ldtkl` file, read without its project. */
export function readLdtkLevel(level: Fields, reading: Reading): Rect {
  const corner: Vec2 = [level.number('worldX', 0), level.number('worldY', 0)];
  const isFromLinearLayout = corner[0] === -1 && corner[1] === -1;
  const rect = rectOf(level, isFromLinearLayout ? [0, 0] : corner);
  readLevelZones(level, rect, level, reading);
  return rect;
}

/** Each world has coordinates of its own, so their levels can't be put together. */
function chooseWorld(project: Fields, name: string | undefined): Fields {
  const worlds = [...project.children('worlds', 'world')];
  if (name === undefined && worlds.length <= 1) return worlds[0] ?? project;
  if (worlds.length === 0) throw project.error('it has no named worlds. Drop the option "world".');

  const chosen = name && worlds.find((world) => world.keyword('identifier') === toKeyword(name));
  if (chosen) return chosen;
  const names = showSome(worlds.map((world) => world.text('identifier')));
  const problem = name === undefined ? 'several worlds' : `no world ${show(name)}`;
  throw project.error(`it has ${problem}. Set the option "world" to one of ${names}.`);
}

/** Linear layouts store no positions: each level follows those before it. */
function cornerOf(level: Fields, layout: string, extentSoFar: Rect | undefined): Vec2 {
  if (layout === 'linearhorizontal') return [extentSoFar?.[2] ?? 0, 0];
  if (layout === 'linearvertical') return [0, extentSoFar?.[3] ?? 0];
  return [level.number('worldX'), level.number('worldY')];
}

function rectOf(level: Fields, corner: Vec2): Rect {
  return [...corner, level.size('pxWid'), level.size('pxHei')];
}

function readLevelZones(level: Fields, rect: Rect, project: Fields, reading: Reading): void {
  reading.addZone(level, rect, level.text('identifier'), { priority: LEVEL_PRIORITY });
  for (const layer of layersOf(level, reading)) {
    const layerMatches = reading.matches(layer.text('__identifier'));
    const origin: Vec2 = [
      rect[0] + layer.number('__pxTotalOffsetX', 0),
      rect[1] + layer.number('__pxTotalOffsetY', 0),
    ];
    for (const entity of layer.children('entityInstances', 'entity')) {
      const fields = Array.from(
        entity.children('fieldInstances', 'field'),
        (field): [string, unknown] => [field.keyword('__identifier'), field.get('__value')],
      );
      const nameField = fields.find(([key]) => key === 'name')?.[1];
      const name = typeof nameField === 'string' ? nameField : '';
      const className = entity.text('__identifier');
      if (!layerMatches && !reading.matches(className, name)) continue;

      const [x, y, width, height] = boxOf(entity, project);
      if (width === 0 || height === 0) continue;
      const properties = pickZoneProperties(entity, fields);
      if (isRecord(properties.at)) {
        properties.at = centerOfCell(
          new Fields(properties.at, 'field "at"', entity),
          layer,
          origin,
        );
      }
      const zoneRect: Rect = [origin[0] + x, origin[1] + y, width, height];
      reading.addZone(entity, zoneRect, name || className, properties);
    }
  }
}

function layersOf(level: Fields, reading: Reading): Iterable<Fields> {
  if (level.has('layerInstances')) return level.children('layerInstances', 'layer');

  const path = level.text('externalRelPath');
  if (!path) throw level.error('it has neither layerInstances nor an externalRelPath.');
  const file = reading.open({ kind: 'level file', path, owner: level, required: true });
  if (!file) return [];
  // Levels that shared a file would multiply its cost, and LDtk never writes them so.
  if (!reading.claim(file)) throw level.error(`another level is also kept in ${showPath(path)}.`);
  if (!file.content.has('layerInstances')) throw level.error(`${showPath(path)} is not a level.`);
  return file.content.children('layerInstances', 'layer', level);
}

/** An entity's box in its layer. Before LDtk 0.8, only its definition held its size and pivot. */
function boxOf(entity: Fields, project: Fields): Rect {
  const definition = (): Fields =>
    entityDefinitionsOf(project).get(entity.number('defUid', -1)) ?? entity;
  const sized = entity.has('width') ? entity : definition();
  const [width, height] = [sized.number('width'), sized.number('height')];
  const [pivotX, pivotY] = entity.has('__pivot')
    ? entity.pair('__pivot')
    : [definition().number('pivotX'), definition().number('pivotY')];
  const [x, y] = entity.pair('px');
  return [x - pivotX * width, y - pivotY * height, width, height];
}

const entityDefinitionsOf = oncePerRecord((project): Map<number, Fields> => {
  const definitions = project.child('defs')?.children('entities', 'entity definition') ?? [];
  return new Map(Array.from(definitions, (definition) => [definition.number('uid'), definition]));
});

/** A Point field names a cell of its layer's grid. */
function centerOfCell(point: Fields, layer: Fields, origin: Vec2): Vec2 {
  const cell = layer.size('__gridSize');
  return [
    origin[0] + (point.number('cx') + 0.5) * cell,
    origin[1] + (point.number('cy') + 0.5) * cell,
  ];
}
