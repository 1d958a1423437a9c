import { type Kind, parse } from './kind.js';
import { entriesOf, lookUp, type OptionReader, type Table, type Values } from './table.js';

/**
 * Called for each invalid value. If it throws, no option changes. If it returns, only that option
 * is skipped.
 */
export type Refusal = (error: Error, name: string) => void;

/** Option values by name, which may not have been validated yet. */
export type Changed = Record<string, unknown>;

export function only(changes: Changed, keep: (name: string) => boolean): Changed {
  const kept: Changed = {};
  for (const name in changes) if (keep(name)) kept[name] = changes[name];
  return kept;
}

export const rethrow: Refusal = (error) => {
  throw error;
};

/** Pairs of options in which the first must not exceed the second. `near` must be below `far`. */
const ORDERED = [
  ['minZoom', 'maxZoom'],
  ['minRadius', 'maxRadius'],
  ['minYaw', 'maxYaw'],
  ['minPitch', 'maxPitch'],
  ['near', 'far'],
];

const ORDERED_NAMES = ORDERED.flat();

/** The message for a minimum above its maximum, or the reverse; null if the two are in order. */
function clashOf(name: string, read: OptionReader): string | null {
  const pair = ORDERED.find((names) => names.includes(name))!;
  const [low, high] = pair.map((each) => (read(each) ?? NaN) as number);
  const isStrict = pair[0] === 'near';
  if (!(low > high || (isStrict && low === high))) return null;
  const side = pair.indexOf(name);
  const relation = (isStrict ? ['below', 'above'] : ['at most', 'at least'])[side];
  const other = pair[1 - side];
  return `${name}: ${read(name)} is not ${relation} ${other}, ${read(other)}.`;
}

const OPTIONS: Kind<[string, unknown][]> = { accepts: 'an object of options', read: entriesOf };

/** The option values of one table. Both objects are replaced whenever a value really changes. */
export interface Options<T extends Table> {
  /** The options that the page has set. */
  readonly given: Partial<Values<T>>;
  /** Every option, with defaults in place of those that are not set. */
  readonly values: Values<T>;
}

/** Parses changes, and returns the valid ones. In the result, `undefined` restores a default. */
export function check(table: Table, given: Changed, changes: unknown, onRefusal: Refusal): Changed {
  const good: Changed = {};
  for (const [name, value] of parse('options', OPTIONS, changes)) {
    try {
      const kind = lookUp(table, name, value);
      good[name] = value == null ? undefined : parse(name, kind, value);
    } catch (error) {
      onRefusal(error as Error, name);
    }
  }
  const read = (name: string): unknown => readerOf(table, { ...given, ...good })(name);
  for (const name of ORDERED_NAMES) {
    const clash = name in good && clashOf(name, read);
    if (!clash) continue;
    onRefusal(new RangeError(clash), name);
    delete good[name];
  }
  for (const name in good) {
    const conflict = table[name].conflict?.({ ...given, ...good });
    if (!conflict) continue;
    onRefusal(new RangeError(`${name}: ${conflict}`), name);
    delete good[name];
  }
  return good;
}

/** Returns the parsed changes whose values differ from those in `given`. */
export function differences(table: Table, given: Changed, changes: Changed): Changed {
  return only(changes, (name) => {
    const value = changes[name];
    // A function or a live object may have changed inside, so assigning it again counts too.
    const isOpaque =
      typeof value === 'function' || (table[name].isLive && typeof value === 'object');
    return isOpaque || !sameData(value, given[name]);
  });
}

function readerOf(table: Table, given: Changed): OptionReader {
  const read: OptionReader = (name) =>
    given[name] ?? table[name]?.derive?.(read) ?? table[name]?.initial;
  return read;
}

/** Every option of a table, with defaults in place of those that are not given. */
export function resolve<T extends Table>(table: T, given: Changed): Values<T> {
  const read = readerOf(table, given);
  const values: Changed = { ...table };
  for (const name in table) values[name] = read(name);
  return values as Values<T>;
}

/** Returns a copy of an option's value that the caller may change. A live value is not copied. */
export function readOption(table: Table, values: Changed, name: string): unknown {
  return table[name].isLive ? values[name] : copyOut(values[name]);
}

/** Holds the values of one table's options, and changes any number of them as one. */
export class Store<T extends Table> implements Options<T> {
  given: Partial<Values<T>> = {};
  values: Values<T>;

  constructor(readonly table: T) {
    this.values = resolve(table, {});
  }

  read(name: string): unknown {
    return readOption(this.table, this.values, name);
  }

  /** Applies changes. Returns the names of the valid ones, even if their values were the same. */
  change(changes: unknown, onRefusal: Refusal): string[] {
    const { table } = this;
    const good = check(table, this.given, changes, onRefusal);
    const different = differences(table, this.given, good);
    if (Object.keys(different).length) {
      this.given = { ...this.given, ...different };
      this.values = resolve(table, this.given);
    }
    return Object.keys(good);
  }
}

/** A deep copy of plain data. */
export function copyOut<Value>(value: Value): Value {
  if (typeof value !== 'object' || !value) return value;
  return (
    Array.isArray(value)
      ? value.map(copyOut)
      : Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copyOut(item)]))
  ) as Value;
}

export function sameData(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, at) => sameData(item, b[at]));
  }
  const [first, second] = [a, b] as Record<string, unknown>[];
  const keys = Object.keys(first);
  return (
    keys.length === Object.keys(second).length &&
    keys.every((key) => sameData(first[key], second[key]))
  );
}
