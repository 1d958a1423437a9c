import type { Rect, Zone } from '../math/types.js';
import { show, toWord } from '../options/text.js';
import { MAX_ZONES, parseZone } from '../options/zones.js';
import { messageOf, showPath, showSome } from './error.js';
import { type Fields, isBlank, toKeyword } from './fields.js';

/** A template, a tileset or an external level. */
export interface LinkedFile {
  content: Fields;
  url: URL;
}

/** Finds the file at `path`, which is relative to `from`, or else to the level. */
export type FindFile = (path: string, from?: URL) => LinkedFile | { problem: string } | 'pending';

export interface Link {
  kind: 'template' | 'tileset' | 'level file';
  path: string;
  from?: URL;
  /** The record that holds the link. */
  owner: Fields;
  /** Whether zones are known to depend on the file. If not, its absence is only a warning. */
  required: boolean;
}

export type ZoneProperties = Record<string, unknown>;

const ZONE_PROPERTIES = ['lock', 'at', 'confine', 'zoom', 'priority'];

/** Those of an object's custom properties that mean something to a zone. */
export function pickZoneProperties(owner: Fields, all: [string, unknown][]): ZoneProperties {
  const picked: ZoneProperties = {};
  for (const [name, value] of all) {
    const key = toKeyword(name);
    if (!ZONE_PROPERTIES.includes(key) || isBlank(value)) continue;
    // An enum in either editor needs a word for no lock.
    if (key === 'lock' && toWord(value) === 'none') continue;
    if (key in picked && picked[key] !== value) {
      throw owner.error(`${key} is set twice, to ${show(picked[key])} and ${show(value)}.`);
    }
    picked[key] = value;
  }
  return picked;
}

/** One pass over a level: what both formats' readers ask for, and what they have found. */
export class Reading {
  readonly zones: Zone[] = [];
  /** The labels of zones that are larger than the shape that was drawn. */
  readonly #widened: string[] = [];
  readonly #unread = new Map<string, string>();
  readonly #claimed = new Set<LinkedFile>();
  readonly #match: string;
  readonly #findFile: FindFile;

  constructor(match: string, findFile: FindFile) {
    this.#match = toKeyword(match);
    this.#findFile = findFile;
  }

  matches(...names: string[]): boolean {
    return names.some((name) => name.toLowerCase().includes(this.#match));
  }

  /** Gives nothing for a file that is still to be fetched, or that is missing and not required. */
  open({ kind, path, from, owner, required }: Link): LinkedFile | undefined {
    const file = this.#findFile(path, from);
    if (file === 'pending') return undefined;
    if ('content' in file) return file;
    if (required) throw owner.error(`its ${kind} ${showPath(path)} was not read. ${file.problem}`);
    this.#unread.set(path, file.problem);
    return undefined;
  }

  /** True only the first time for each file. */
  claim(file: LinkedFile): boolean {
    const isFirst = !this.#claimed.has(file);
    this.#claimed.add(file);
    return isFirst;
  }

  addZone(owner: Fields, rect: Rect, name: string, properties: ZoneProperties): void {
    if (this.zones.length >= MAX_ZONES) throw owner.error(`there are over ${MAX_ZONES} zones.`);
    let zone: Zone;
    try {
      zone = parseZone({ rect, ...(name === '' ? {} : { name }), ...properties });
    } catch (error) {
      throw owner.error(messageOf(error), { cause: error });
    }
    if (!zone.lock && !('confine' in properties)) zone.confine = true;
    this.zones.push(zone);
  }

  noteWidened(owner: Fields): void {
    this.#widened.push(owner.label);
  }

  /** Where the result may differ from what the level's author meant. */
  get warnings(): string[] {
    const warnings: string[] = [];
    if (this.#unread.size > 0) {
      const [problem] = this.#unread.values();
      const paths = showSome([...this.#unread.keys()]);
      warnings.push(`Objects that use ${paths} were taken not to be zones. ${problem}`);
    }
    if (this.#widened.length > 0) {
      const others = this.#widened.length > 1 ? ` (and ${this.#widened.length - 1} more)` : '';
      warnings.push(`${this.#widened[0]}${others}: the zone is the rectangle around this polygon.`);
    }
    return warnings;
  }
}
