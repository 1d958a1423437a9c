import { HUGE } from '../math/scalar.js';
import type { Vec2 } from '../math/types.js';
import { MAX_TEXT_LENGTH, show, toList, toNumber } from '../options/text.js';
import { LevelError } from './error.js';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Editors write `null` or empty text for what was left blank. */
export function isBlank(value: unknown): boolean {
  return value == null || (typeof value === 'string' && value.trim() === '');
}

/** Keys and keywords ignore letter case and outer spaces. */
export function toKeyword(text: string): string {
  return text.trim().toLowerCase();
}

/** One record of a level file. Its readers check each value, and their errors name the record. */
export class Fields {
  /** The raw parsed object. Several `Fields` may wrap the same one. */
  readonly record: object;
  readonly #values = new Map<string, unknown>();
  readonly #kind: string;
  readonly #parent: Fields | undefined;

  constructor(record: unknown, kind: string, parent?: Fields) {
    this.#kind = kind;
    this.#parent = parent;
    if (!isRecord(record)) throw this.error(`${show(record)} is not an object.`);
    this.record = record;
    for (const key of Object.keys(record)) this.#values.set(toKeyword(key), record[key]);
  }

  /** Names the record as the editor shows it: `object "Boss" (id 7) in layer "Camera"`. */
  get label(): string {
    const name = this.get('name') ?? this.get('identifier') ?? this.get('__identifier');
    const id = this.get('id') ?? this.get('iid');
    const parent = this.#parent;
    return (
      this.#kind +
      (isBlank(name) ? '' : ` ${show(name)}`) +
      (isBlank(id) ? '' : ` (id ${show(id).replaceAll('"', '')})`) +
      (parent && parent.#parent ? ` in ${parent.label}` : '')
    );
  }

  error(cause: string, options?: ErrorOptions): LevelError {
    return new LevelError(`${this.label}: ${cause}`, options);
  }

  get(key: string): unknown {
    return this.#values.get(key.toLowerCase());
  }

  has(key: string): boolean {
    return !isBlank(this.get(key));
  }

  /** Whether the key is there, with no value. */
  isLeftBlank(key: string): boolean {
    return this.get(key) !== undefined && !this.has(key);
  }

  /** Reads text. Returns an empty string if the value is missing. */
  text(key: string): string {
    const value = this.get(key) ?? '';
    if (typeof value === 'number') return String(value);
    if (typeof value === 'string' && value.length <= MAX_TEXT_LENGTH) return value;
    throw this.#refuse(key, `text of at most ${MAX_TEXT_LENGTH} characters`);
  }

  keyword(key: string): string {
    return toKeyword(this.text(key));
  }

  /** Reads a keyword that must be one of `words`. A missing value defaults to the first of them. */
  oneOf<const Word extends string>(key: string, words: readonly Word[]): Word {
    const written = this.keyword(key) || words[0];
    const word = words.find((candidate) => candidate === written);
    if (!word) throw this.error(`${key}: ${show(written)} is not one of ${words.join(', ')}.`);
    return word;
  }

  /** Reads a number. A missing or blank value throws, unless there is a `fallback`. */
  number(key: string, fallback?: number): number {
    if (fallback !== undefined && !this.has(key)) return fallback;
    const value = this.get(key);
    const number = toNumber(typeof value === 'string' ? this.text(key) : value);
    if (!isInRange(number)) throw this.#refuse(key, 'a number within ±1e15');
    return number;
  }

  /**
   * Reads a number, or 0 if the key is absent. Unlike `number` with a fallback, a blank value
   * throws.
   */
  numberIfPresent(key: string): number {
    return this.get(key) === undefined ? 0 : this.number(key);
  }

  size(key: string): number {
    const size = this.number(key);
    if (size <= 0) throw this.#refuse(key, 'a number above 0');
    return size;
  }

  pair(key: string): Vec2 {
    const value = this.get(key);
    const pair = toList(typeof value === 'string' ? this.text(key) : value).map((item) =>
      toNumber(item),
    );
    if (pair.length !== 2 || !pair.every(isInRange)) throw this.#refuse(key, 'two numbers');
    return [pair[0], pair[1]];
  }

  flag(key: string): boolean {
    const value = this.get(key) ?? false;
    const word = typeof value === 'boolean' ? String(value) : this.keyword(key);
    if (word === 'true' || word === '1') return true;
    if (word === 'false' || word === '0' || word === '') return false;
    throw this.#refuse(key, 'true or false');
  }

  /** The record under `key`, if there is one. */
  child(key: string, kind = key): Fields | undefined {
    return this.has(key) ? new Fields(this.get(key), kind, this) : undefined;
  }

  /** The records listed under `key`, one at a time, so that a limit stops the work early. */
  *children(key: string, kind: string, parent: Fields = this): Generator<Fields> {
    const list = this.get(key) ?? [];
    if (!Array.isArray(list)) throw this.#refuse(key, 'a list');
    for (const record of list) yield new Fields(record, kind, parent);
  }

  #refuse(key: string, accepted: string): LevelError {
    const value = this.get(key);
    return this.error(
      value === undefined ? `${key} is missing.` : `${key}: ${show(value)} is not ${accepted}.`,
    );
  }
}

function isInRange(number: number): boolean {
  return Math.abs(number) <= HUGE;
}

/** Memoizes `read` per record, so that a record that many objects share is read only once. */
export function oncePerRecord<T>(read: (record: Fields) => T): (record: Fields) => T {
  const results = new WeakMap<Fields, T>();
  return (record) => {
    if (!results.has(record)) results.set(record, read(record));
    return results.get(record) as T;
  };
}
