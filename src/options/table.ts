import { blame, callback, type Kind, parse, refuse } from './kind.js';
import { nearestName } from './nearest-name.js';
import type { Bounds } from './shape.js';
import { show } from './text.js';

export type OptionReader = (name: string) => unknown;

/** One option: its kind, and the value that it has until one is given. */
export interface Row<Value> extends Kind<Value> {
  initial: Value;
  /** A default that follows from other options, and goes before `initial`. */
  derive?(option: OptionReader): Value | undefined;
  /** Whether that default is a length or a speed that `scene-bounds` gives. */
  scalesWithScene?: boolean;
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
            : Value extends { center: unknown }
              ? Bounds
              : Value;

/** Any of the values; `null` and `undefined` restore a default. */
export type Changes<V> = {
  [Name in keyof V]?: Writable<V[Name]> | null;
};

export function entriesOf(value: unknown): [string, unknown][] {
  const isRecord = typeof value === 'object' && value && !(Symbol.iterator in value);
  return isRecord ? Object.entries(value) : refuse();
}

/** The kind that goes by `name`, or an error with the nearest name, or else all of them. */
export function lookUp<K>(kinds: Record<string, K>, name: string, value?: unknown): K {
  if (Object.hasOwn(kinds, name)) return kinds[name];
  const names = Object.keys(kinds);
  const nearest = nearestName(String(name), names);
  const given = value === undefined ? '' : ` (given ${show(value)})`;
  const fault = nearest ? `an option. Did you mean ${nearest}?` : `one of ${names.join(', ')}.`;
  return refuse(TypeError, `${show(name)}${given} is not ${fault}`);
}

function refuseField(name: string, role: string, names: string[]): never {
  const nearest = nearestName(name, names);
  const others = nearest ? `. Did you mean ${nearest}?` : ` (${names.join(', ')}).`;
  return refuse(TypeError, `${show(name)} is not ${role}${others}`);
}

/** An object with any of the given fields, and no others. `role` says what each of them is. */
export function record<T extends Record<string, Kind<unknown>>>(
  kinds: T,
  role = 'an option',
  required: string[] = [],
): Kind<Partial<Values<T>>> {
  return {
    accepts: `an object with ${Object.keys(kinds).join(', ')}`,
    propertyOnly: true,
    read(value) {
      const fields: Record<string, unknown> = {};
      for (const [name, field] of entriesOf(value)) {
        if (!Object.hasOwn(kinds, name)) blame(() => refuseField(name, role, Object.keys(kinds)));
        if (field != null) fields[name] = blame(() => parse(name, kinds[name], field));
      }
      const missing = required.find((name) => !(name in fields));
      if (missing) blame(() => refuse(TypeError, `it lacks ${missing}.`));
      return fields as Partial<Values<T>>;
    },
  };
}

/** Any of the parts of a pose. */
export function poseOf<T extends Table>(
  parts: T,
  required: string[] = [],
): Kind<Partial<Values<T>>> {
  return record(parts, 'a part of a pose', required);
}
