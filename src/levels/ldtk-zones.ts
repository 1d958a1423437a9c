import type { Rect, Vec2 } from '../math/types.js';
import { show } from '../options/text.js';
import { showPath } from './error.js';
import { centerOf, shifted } from './extent.js';
import { Fields, isRecord, oncePerRecord } from './fields.js';
import type { ReadContext } from './read-context.js';
import { isUnfilledZoom, pickZoneProperties } from './zone-properties.js';

export interface PlacedLevel {
  fields: Fields;
  rect: Rect;
}

interface PlacedEntity {
  entity: Fields;
  layer: Fields;
  /** The world position of the layer's origin. */
  origin: Vec2;
}

/** Below the default of 0, so that a zone drawn inside a level wins over the level. */
const LEVEL_PRIORITY = -1;

/** Finds the zones in the levels of one LDtk world. */
export class LdtkZones {
  readonly #levelsById: Map<unknown, PlacedLevel>;
  /** Each level's entities by id, indexed only once a reference points into that level. */
  readonly #entitiesById = new Map<PlacedLevel, Map<unknown, PlacedEntity>>();
  readonly #project: Fields;
  readonly #context: ReadContext;

  constructor(levels: PlacedLevel[], project: Fields, context: ReadContext) {
    this.#levelsById = new Map(levels.map((level) => [level.fields.get('iid'), level]));
    this.#project = project;
    this.#context = context;
  }

  /** Adds the level itself, and the entities in it that are zones, to the context. */
  read(level: PlacedLevel): void {
    const { fields, rect } = level;
    this.#context.addZone(fields, rect, fields.text('identifier'), { priority: LEVEL_PRIORITY });
    for (const entity of this.#entitiesOf(level)) this.#readEntity(entity);
  }

  #readEntity(placed: PlacedEntity): void {
    const { entity, layer } = placed;
    const fields = Array.from(entity.children('fieldInstances', 'field'), toEntry);
    const nameField = fields.find(([key]) => key === 'name')?.[1];
    const name = typeof nameField === 'string' ? nameField : '';
    const className = entity.text('__identifier');
    if (!this.#context.matches(layer.text('__identifier'), className, name)) return;

    const rect = this.#rectOf(placed);
    if (rect[2] === 0 || rect[3] === 0) return;
    const properties = pickZoneProperties(entity, fields);
    if (isRecord(properties.at)) {
      const at = new Fields(properties.at, 'field "at"', entity);
      properties.at = at.has('entityIid') ? this.#centerOfTarget(at) : centerOfCell(at, placed);
    }
    this.#context.addZone(entity, rect, name || className, properties);
    if (isFixedInSize(this.#definitionOf(entity))) {
      this.#context.warnOfSprite(entity, 'is not resizable');
    }
  }

  *#entitiesOf({ fields, rect }: PlacedLevel): Generator<PlacedEntity> {
    for (const layer of layersOf(fields, this.#context)) {
      const origin: Vec2 = [
        rect[0] + this.#context.numberOrZero(layer, '__pxTotalOffsetX'),
        rect[1] + this.#context.numberOrZero(layer, '__pxTotalOffsetY'),
      ];
      for (const entity of layer.children('entityInstances', 'entity')) {
        yield { entity, layer, origin };
      }
    }
  }

  /**
   * Returns the centre of the entity that an EntityRef field points to, or undefined while that
   * entity's file may still have to be fetched.
   */
  #centerOfTarget(reference: Fields): Vec2 | undefined {
    const id = reference.text('entityIid');
    const level = this.#levelsById.get(reference.get('levelIid'));
    const target = level && this.#findEntity(level, id);
    if (target) return centerOf(this.#rectOf(target));
    if (level && this.#context.awaitsFiles) return undefined;
    throw reference.error(`the entity ${show(id)} is not in this world's levels.`);
  }

  #findEntity(level: PlacedLevel, id: string): PlacedEntity | undefined {
    let byId = this.#entitiesById.get(level);
    if (!byId) {
      byId = new Map(Array.from(this.#entitiesOf(level), (one) => [one.entity.get('iid'), one]));
      this.#entitiesById.set(level, byId);
    }
    return byId.get(id);
  }

  /** Before LDtk 0.8, only an entity's definition held its size and pivot. */
  #rectOf({ entity, origin }: PlacedEntity): Rect {
    const definition = this.#definitionOf(entity) ?? entity;
    const sized = entity.has('width') ? entity : definition;
    const [width, height] = [sized.number('width'), sized.number('height')];
    if (entity.isLeftBlank('width')) {
      this.#context.warn(entity, 'width is blank, so it has the size of its definition.');
    }
    const [pivotX, pivotY] = entity.has('__pivot')
      ? entity.pair('__pivot')
      : [definition.number('pivotX'), definition.number('pivotY')];
    const [x, y] = entity.pair('px');
    return shifted([x - pivotX * width, y - pivotY * height, width, height], origin);
  }

  /** A level file that is read alone has no definitions. */
  #definitionOf(entity: Fields): Fields | undefined {
    return entityDefinitionsOf(this.#project).get(entity.number('defUid', -1));
  }
}

function layersOf(level: Fields, context: ReadContext): Iterable<Fields> {
  if (level.has('layerInstances')) return level.children('layerInstances', 'layer');

  const path = level.text('externalRelPath');
  if (!path) throw level.error('it has neither layerInstances nor an externalRelPath.');
  const file = context.open({ kind: 'level file', path, owner: level, required: true });
  if (!file) return [];
  // Levels that shared a file would multiply its cost, and LDtk never writes them so.
  if (!context.claim(file, level)) {
    throw level.error(`another level is also kept in ${showPath(path)}.`);
  }
  if (!file.content.has('layerInstances')) throw level.error(`${showPath(path)} is not a level.`);
  return file.content.children('layerInstances', 'layer', level);
}

function toEntry(field: Fields): [string, unknown] {
  const name = field.keyword('__identifier');
  const value = field.get('__value');
  return [name, isUnfilledZoom(name, value) ? undefined : value];
}

const entityDefinitionsOf = oncePerRecord((project): Map<number, Fields> => {
  const definitions = project.child('defs')?.children('entities', 'entity definition') ?? [];
  return new Map(Array.from(definitions, (definition) => [definition.number('uid'), definition]));
});

function isFixedInSize(definition: Fields | undefined): boolean {
  return ['resizableX', 'resizableY'].every((key) => definition?.has(key) && !definition.flag(key));
}

/** A Point field names a cell of its layer's grid. */
function centerOfCell(point: Fields, { layer, origin }: PlacedEntity): Vec2 {
  const cell = layer.size('__gridSize');
  return [
    origin[0] + (point.number('cx') + 0.5) * cell,
    origin[1] + (point.number('cy') + 0.5) * cell,
  ];
}
