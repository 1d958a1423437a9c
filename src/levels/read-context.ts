import type { Rect, Zone } from '../math/types.js';
import { show } from '../options/text.js';
import { MAX_ZONES, parseZone } from '../options/zones.js';
import { messageOf, showPath, showSome } from './error.js';
import { type Fields, toKeyword } from './fields.js';
import { usableProperties, type ZoneProperties } from './zone-properties.js';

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

/**
 * The state of one pass over a level, for both the Tiled and the LDtk reader. It opens linked
 * files, and collects the zones and the warnings.
 */
export class ReadContext {
  readonly zones: Zone[] = [];
  /** For each cause of a warning, the records that have it, and the label of the first. */
  readonly #warningsByCause = new Map<string, { label: string; records: Set<object> }>();
  readonly #unread = new Map<string, string>();
  readonly #claimed = new Map<LinkedFile, Fields>();
  readonly #match: string;
  readonly #findFile: FindFile;
  #awaitsFiles = false;

  constructor(match: string, findFile: FindFile) {
    this.#match = toKeyword(match);
    this.#findFile = findFile;
  }

  /** Whether this pass lacks files that are still to be fetched, so that another will follow. */
  get awaitsFiles(): boolean {
    return this.#awaitsFiles;
  }

  matches(...names: string[]): boolean {
    return names.some((name) => name.toLowerCase().includes(this.#match));
  }

  /**
   * Opens a linked file. Returns undefined if it is still to be fetched, or missing and not
   * required.
   */
  open({ kind, path, from, owner, required }: Link): LinkedFile | undefined {
    const file = this.#findFile(path, from);
    if (file === 'pending') {
      this.#awaitsFiles = true;
      return undefined;
    }
    if ('content' in file) return file;
    if (required) throw owner.error(`its ${kind} ${showPath(path)} was not read. ${file.problem}`);
    this.#unread.set(path, file.problem);
    return undefined;
  }

  /**
   * Registers `owner` as the user of a file. Returns false if another owner claimed the file first.
   */
  claim(file: LinkedFile, owner: Fields): boolean {
    if (!this.#claimed.has(file)) this.#claimed.set(file, owner);
    return this.#claimed.get(file) === owner;
  }

  /**
   * Reads an optional number, with a warning if it is blank: some programs write `null` for an
   * omitted value, and others for NaN.
   */
  numberOrZero(owner: Fields, key: string): number {
    if (owner.isLeftBlank(key)) this.warn(owner, `${key} is blank, and was read as 0.`);
    return owner.number(key, 0);
  }

  addZone(owner: Fields, rect: Rect, name: string, properties: ZoneProperties): void {
    if (this.zones.length >= MAX_ZONES) throw owner.error(`there are over ${MAX_ZONES} zones.`);
    const given = usableProperties(properties, (cause) => this.warn(owner, cause));
    let zone: Zone;
    try {
      zone = parseZone({ rect, ...(name === '' ? {} : { name }), ...given });
    } catch (error) {
      throw owner.error(messageOf(error), { cause: error });
    }
    if (!zone.lock && properties.confine === undefined) zone.confine = true;
    this.zones.push(zone);
  }

  /** Adds a warning about a record. Records with the same cause share one warning. */
  warn(owner: Fields, cause: string): void {
    const warning = this.#warningsByCause.get(cause) ?? { label: owner.label, records: new Set() };
    warning.records.add(owner.record);
    this.#warningsByCause.set(cause, warning);
  }

  /** Warns about a zone that looks like a game object, such as a security camera. */
  warnOfSprite(zone: Fields, sign: string): void {
    this.warn(
      zone,
      `it is a zone because of ${show(this.#match)} in its names, yet it ${sign}. ` +
        'If it is not a zone, rename it or set the option "match".',
    );
  }

  /** Messages about where the result may differ from what the level's author meant. */
  get warnings(): string[] {
    const warnings: string[] = [];
    if (this.#unread.size > 0) {
      const [problem] = this.#unread.values();
      const paths = showSome([...this.#unread.keys()]);
      warnings.push(`Objects that use ${paths} were not read as zones. ${problem}`);
    }
    for (const [cause, { label, records }] of this.#warningsByCause) {
      const others = records.size > 1 ? ` (and ${records.size - 1} more)` : '';
      warnings.push(`${label}${others}: ${cause}`);
    }
    return warnings;
  }
}
