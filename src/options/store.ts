import { type Kind, parse } from './kind.js';
import { entriesOf, lookUp, type Table, type Values } from './table.js';

/** Hears of a bad value. If it throws, nothing changes; if it returns, only that option doesn't. */
export type Refusal = (error: Error, name: string) => void;

/** Values by the names of their options, not yet checked. */
export type Changed = Record<string, unknown>;

export function only(changes: Changed, keep: (name: string) => boolean): Changed {
  return Object.fromEntries(Object.entries(changes).filter(([name]) => keep(name)));
}

export const rethrow: Refusal = (error) => {
  throw error;
};

/** Options whose first must not be above their second. `near` must also differ from `far`. */
const ORDERED = [
  ['minZoom', 'maxZoom'],
  ['minRadius', 'maxRadius'],
  ['minYaw', 'maxYaw'],
  ['minPitch', 'maxPitch'],
  ['near', 'far'],
];

const OPTIONS: Kind<[string, unknown][]> = { accepts: 'an object of options', read: entriesOf };

/** Holds the values of one table's options, and changes any number of them as one. */
export class Store<T extends Table> {
  /** The options that were set. */
  given: Partial<Values<T>> = {};
  /** Every option, with defaults in place of those not set. Replaced by a change that matters. */
  values!: Values<T>;

  constructor(readonly table: T) {
    this.change({}, () => {});
  }

  /** An option's value, which the caller may change without reaching the store. */
  read(name: string): unknown {
    return this.table[name].isLive ? this.values[name] : copyOut(this.values[name]);
  }

  /** Applies the changes, and returns those that it took, with defaults in place of `null`. */
  change(changes: unknown, onRefusal: Refusal): Partial<Values<T>> {
    const { table } = this;
    const taken: Record<string, unknown> = {};
    for (const [name, value] of parse('options', OPTIONS, changes)) {
      try {
        const kind = lookUp(table, name, value);
        taken[name] = value == null ? undefined : parse(name, kind, value);
      } catch (error) {
        onRefusal(error as Error, name);
      }
    }
    const next = (name: string): unknown =>
      (name in taken ? taken[name] : this.given[name]) ??
      table[name]?.derive?.(next) ??
      table[name]?.initial;

    for (const names of ORDERED) {
      names.forEach((name, side) => {
        if (!(name in taken)) return;
        const [low, high] = names.map((each) => (next(each) ?? NaN) as number);
        const strict = names[0] === 'near';
        if (!(low > high || (strict && low === high))) return;
        const relation = (strict ? ['below', 'above'] : ['at most', 'at least'])[side];
        const other = names[1 - side];
        const message = `${name}: ${next(name)} is not ${relation} ${other}, ${next(other)}.`;
        onRefusal(new RangeError(message), name);
        delete taken[name];
      });
    }

    const matters =
      !this.values || Object.keys(taken).some((name) => this.#differs(name, taken[name]));
    this.given = { ...this.given, ...taken };
    const valuesOf = (source: object): Values<T> =>
      Object.fromEntries(Object.keys(source).map((name) => [name, next(name)])) as Values<T>;
    if (matters) this.values = valuesOf(table);
    return valuesOf(taken);
  }

  /** A function or a live object may have changed inside, so assigning it again counts too. */
  #differs(name: string, value: unknown): boolean {
    const isOpaque =
      typeof value === 'function' || (this.table[name].isLive && typeof value === 'object');
    return isOpaque || !sameData(value, this.given[name]);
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

function sameData(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const [first, second] = [a, b] as Record<string, unknown>[];
  const keys = Object.keys(first);
  return (
    keys.length === Object.keys(second).length &&
    keys.every((key) => sameData(first[key], second[key]))
  );
}
