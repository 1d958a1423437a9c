import type { Rect, Vec2 } from '../math/types.js';
import { show } from '../options/text.js';
import { showSome } from './error.js';
import { extendBounds, boundsOfAll } from './extent.js';
import { type Fields, toKeyword } from './fields.js';
import { type PlacedLevel, LdtkZones } from './ldtk-zones.js';
import type { ReadContext } from './read-context.js';
import type { LevelOptions } from './types.js';

const LAYOUTS = ['free', 'gridvania', 'linearhorizontal', 'linearvertical'] as const;

/** Adds the zones of an LDtk project to `context`, and returns the extent of the levels read. */
export function readLdtkProject(
  project: Fields,
  context: ReadContext,
  options: LevelOptions,
): Rect {
  const world = chooseWorld(project, options.world);
  const layout = world.oneOf('worldLayout', LAYOUTS);
  const levels: PlacedLevel[] = [];
  let extent: Rect | undefined;
  for (const fields of world.children('levels', 'level')) {
    const rect = rectOf(fields, cornerOf(fields, layout, extent));
    levels.push({ fields, rect });
    extent = extendBounds(extent, rect);
  }
  if (!extent) throw world.error('it has no levels.');
  return readLevels(levels, project, context, options.depth);
}

/** Like `readLdtkProject`, for one `.ldtkl` file that is read without its project. */
export function readLdtkLevel(fields: Fields, context: ReadContext, options: LevelOptions): Rect {
  const [x, y] = [context.numberOrZero(fields, 'worldX'), context.numberOrZero(fields, 'worldY')];
  const isFromLinearLayout = x === -1 && y === -1;
  const rect = rectOf(fields, isFromLinearLayout ? [0, 0] : [x, y]);
  return readLevels([{ fields, rect }], fields, context, options.depth);
}

function readLevels(
  levels: PlacedLevel[],
  file: Fields,
  context: ReadContext,
  depth?: number,
): Rect {
  const depthOf = ({ fields }: PlacedLevel): number => context.numberOrZero(fields, 'worldDepth');
  const chosen = levels.filter((level) => depth === undefined || depthOf(level) === depth);
  const extent = boundsOfAll(chosen.map(({ rect }) => rect));
  if (!extent) {
    const depths = showSome([...new Set(levels.map(depthOf))].sort((a, b) => a - b));
    throw file.error(`no level is at depth ${depth}. Set the option "depth" to one of ${depths}.`);
  }
  const zones = new LdtkZones(levels, file, context);
  for (const level of chosen) zones.read(level);
  return extent;
}

/**
 * Picks one world to read. Each world has its own coordinates, so their levels can't be combined.
 */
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
