import { callback, type Kind, parse, refuse } from './kind.js';
import { show } from './text.js';

/** One option: its kind, and the value that it has until one is given. */
export interface Row<Value> extends Kind<Value> {
  initial: Value;
}

export type Table = Record<string, Row<unknown>>;

export function row<Value>(kind: Kind<Value>, initial: NoInfer<Value>): Row<Value>;
export function row<Value>(kind: Kind<Value>, initial: null): Row<Value | null>;
export function row<Value>(kind: Kind<Value>, initial: Value | null): Row<Value | null> {
  return { ...kind, initial };
}

/** A function of the page's, or `null`. */
export function callbackRow<Callback>(): Row<Callback | null> {
  return row({ ...callback<Callback>(), propertyOnly: true }, null);
}

/** What each option of a table reads as. */
export type Values<T extends Record<string, Kind<unknown>>> = {
  [Name in keyof T]: ReturnType<T[Name]['read']>;
};

/** What may be written where `Value` is read: its text, and any array for a list of numbers. */
export type Writable<Value> = Value extends string
  ? Value | (string & {})
  : Value extends number | boolean
    ? Value | string
    : Value extends number[]
      ? (Value extends [number, number] ? number : never) | Iterable<number> | string
      : Value extends (number | string)[]
        ? readonly (number | string)[] | number | string
        : Value extends (infer Item)[]
          ? readonly Changes<Item>[]
          : Value extends { zoom?: unknown }
            ? Changes<Value>
            : Value;

/** Any of the values; `null` and `undefined` restore a default. */
export type Changes<V> = { [Name in keyof V]?: Writable<V[Name]> | null };

export function entriesOf(value: unknown): [string, unknown][] {
  const isRecord = typeof value === 'object' && value && !(Symbol.iterator in value);
  return isRecord ? Object.entries(value) : refuse();
}

/** The kind that goes by `name`, or an error that lists the names there are. */
export function lookUp<K>(kinds: Record<string, K>, name: string, value?: unknown): K {
  if (Object.hasOwn(kinds, name)) return kinds[name];
  const given = value === undefined ? '' : ` (given ${show(value)})`;
  return refuse(TypeError, `${show(name)}${given} is not one of ${Object.keys(kinds).join(', ')}.`);
}

/** An object with any of the given fields, and no others. */
export function record<T extends Record<string, Kind<unknown>>>(
  kinds: T,
  required: string[] = [],
): Kind<Partial<Values<T>>> {
  return {
    accepts: `an object with ${Object.keys(kinds).join(', ')}`,
    propertyOnly: true,
    read(value) {
      const fields: Record<string, unknown> = {};
      for (const [name, field] of entriesOf(value)) {
        const kind = lookUp(kinds, name, field);
        if (field != null) fields[name] = parse(name, kind, field);
      }
      for (const name of required) if (!(name in fields)) refuse(TypeError, `It lacks ${name}.`);
      return fields as Partial<Values<T>>;
    },
  };
}
