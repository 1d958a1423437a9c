import { blame, callback, type Kind, parse, refuse } from './kind.js';
import { nearestName } from './nearest-name.js';
import type { Bounds } from './shape.js';
import { show } from './text.js';

export type OptionReader = (name: string) => unknown;

/** One option: its kind, and the value that it has until one is given. */
export interface Row<Value> extends Kind<Value> {
  initial: Value;
  /** Computes a default from other options. It takes precedence over `initial`. */
  derive?(option: OptionReader): Value | undefined;
  /** Whether the derived default is a length or a speed that scales with `scene-bounds`. */
  scalesWithScene?: boolean;
  /** Says why the option's value can't go with the other options that are set, or returns null. */
  conflict?(given: Record<string, unknown>): string | null;
}

export type Table = Record<string, Row<unknown>>;

export function row<Value>(kind: Kind<Value>, initial: NoInfer<Value>): Row<Value>;
export function row<Value>(kind: Kind<Value>, initial: null): Row<Value | null>;
export function row<Value>(kind: Kind<Value>, initial: Value | null): Row<Value | null> {
  return { ...kind, initial };
}

export function withConflict<Value>(
  plain: Row<Value>,
  conflict: Row<Value>['conflict'],
): Row<Value> {
  return { ...plain, conflict };
}

/** A property-only option whose value is a function, or `null`. */
export function callbackRow<Callback>(): Row<Callback | null> {
  return row({ ...callback<Callback>(), propertyOnly: true }, null);
}

/** The parsed type of each option in a table. */
export type Values<T extends Record<string, Kind<unknown>>> = {
  [Name in keyof T]: ReturnType<T[Name]['read']>;
};

/**
 * The types that may be assigned to an option of type `Value`, such as its attribute text, or any
 * iterable for a list of numbers.
 */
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

/** Any subset of the values in `V`. `null` and `undefined` restore a default. */
export type Changes<V> = {
  [Name in keyof V]?: Writable<V[Name]> | null;
};

export function entriesOf(value: unknown): [string, unknown][] {
  const isRecord = typeof value === 'object' && value && !(Symbol.iterator in value);
  return isRecord ? Object.entries(value) : refuse();
}

/**
 * Returns the kind for `name`. For an unknown name it throws an error that suggests the nearest
 * name, or else lists them all.
 */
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

/**
 * The kind of an object with any of the given fields, and no others. `role` describes a field in
 * error messages, as in "… is not a part of a pose".
 */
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

/** The kind of a partial pose: an object with any of the fields in `parts`. */
export function poseOf<T extends Table>(
  parts: T,
  required: string[] = [],
): Kind<Partial<Values<T>>> {
  return record(parts, 'a part of a pose', required);
}
