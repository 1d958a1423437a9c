import { HUGE } from '../math/scalar.js';
import type { Rect } from '../math/types.js';
import { show } from '../options/text.js';
import { LevelError } from './error.js';
import { Fields, isRecord } from './fields.js';
import { readLdtkLevel, readLdtkProject } from './ldtk.js';
import { parseText } from './parse.js';
import { type FindFile, ReadContext } from './read-context.js';
import { readTiled } from './tiled.js';
import type { Level, LevelOptions } from './types.js';

const OPTION_NAMES = ['match', 'world', 'depth'];

/**
 * Reads the limits and camera zones of a Tiled map (JSON or TMX) or an LDtk project.
 *
 * @param source The file's text, or its parsed JSON.
 * @throws An error named `LevelError`, which names the object and the cause.
 */
export function readLevel(source: string | object, options: LevelOptions = {}): Level {
  checkOptions(options);
  const data = typeof source === 'string' ? parseText(source) : source;
  const { level, warnings } = readData(data, options, () => ({
    problem: 'readLevel opens no other files: use loadLevel.',
  }));
  for (const warning of warnings) console.warn(`readLevel: ${warning}`);
  return level;
}

export function checkOptions(options: unknown): void {
  if (!isRecord(options)) throw new TypeError(`options: ${show(options)} is not an object.`);
  for (const [name, value] of Object.entries(options)) {
    if (!OPTION_NAMES.includes(name)) {
      throw new TypeError(`${show(name)} is not an option. Use one of ${OPTION_NAMES.join(', ')}.`);
    }
    if (value == null) continue;
    if (name === 'depth') {
      if (!Number.isInteger(value)) throw new TypeError(`depth: ${show(value)} is not an integer.`);
    } else if (typeof value !== 'string' || value.trim() === '') {
      throw new TypeError(`${name}: ${show(value)} is not text of one character or more.`);
    }
  }
}

/** Runs one pass over a parsed level, using the linked files that have been fetched so far. */
export function readData(
  data: unknown,
  { match, world, depth }: LevelOptions,
  findFile: FindFile,
): { level: Level; warnings: string[] } {
  const context = new ReadContext(match ?? 'camera', findFile);
  const limits = readEitherFormat(data, context, {
    world: world ?? undefined,
    depth: depth ?? undefined,
  });
  const isUsable =
    limits.every((number) => Math.abs(number) <= HUGE) && limits[2] > 0 && limits[3] > 0;
  // The files that are still to come may hold the sizes of objects.
  if (!isUsable && !context.awaitsFiles) {
    throw new LevelError(`The level's extent, ${limits.join(' ')}, is empty or beyond ±1e15.`);
  }
  return { level: { limits, zones: context.zones }, warnings: context.warnings };
}

function readEitherFormat(data: unknown, context: ReadContext, options: LevelOptions): Rect {
  // Unlike `instanceof`, this recognises a promise, a response or a buffer from any window.
  const type = Object.prototype.toString.call(data).slice('[object '.length, -1);
  if (type !== 'Object' && type !== 'Module') {
    throw new LevelError(
      `A level is a file's text or its parsed JSON, not a value of type ${type}.`,
    );
  }
  const file = new Fields(data, 'The file');
  if (file.has('levels') || file.has('worlds')) return readLdtkProject(file, context, options);
  if (file.has('pxWid')) return readLdtkLevel(file, context, options);
  if (file.has('layers') && file.has('tilewidth')) return readTiled(file, context);
  throw file.error(whyNotALevel(file));
}

function whyNotALevel(file: Fields): string {
  const type = file.keyword('type');
  if (['tileset', 'template', 'world'].includes(type)) return `it is a Tiled ${type}, not a map.`;
  if (file.has('default')) return 'it is a module. Pass its default export.';
  return 'it is neither a Tiled map (layers and tilewidth) nor an LDtk project (levels).';
}
