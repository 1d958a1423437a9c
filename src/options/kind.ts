import { MAX_TEXT_LENGTH, show, toWord } from './text.js';

/** A type of option value: how to parse it, and how to describe it in an error message. */
export interface Kind<Value> {
  /** Describes the valid values. It completes the error message "… is not". */
  accepts: string;
  /** Returns the value in its normal form, or calls `refuse`. */
  read(value: unknown, name: string): Value;
  /** True if the value can't be written as text, so that the option has no attribute. */
  propertyOnly?: boolean;
  /** True if the value is the page's own object, which is stored and returned without copying. */
  isLive?: boolean;
}

export function refuse(type: ErrorConstructor = TypeError, hint = ''): never {
  throw new type(hint);
}

/** Errors that already name the invalid part of a value. `parse` only adds the option's name. */
const blaming = new WeakSet<object>();

/** Parses a part of a value. If that throws, the part's message is used for the whole value. */
export function blame<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    blaming.add(error as Error);
    throw error;
  }
}

/** Parses a value, or throws an error with the option's name, the value and what is accepted. */
export function parse<Value>(name: string, kind: Kind<Value>, value: unknown): Value {
  try {
    if (typeof value === 'string' && value.length > MAX_TEXT_LENGTH) {
      refuse(RangeError, `The text may have at most ${MAX_TEXT_LENGTH} characters.`);
    }
    return kind.read(value, name);
  } catch (error) {
    const hint = (error as Error | undefined)?.message ?? '';
    const type = error instanceof RangeError ? RangeError : TypeError;
    if (!blaming.has(error as Error)) {
      refuse(type, `${name}: ${show(value)} is not ${kind.accepts}. ${hint}`.trim());
    }
    return refuse(type, `${name}${hint.startsWith('[') ? '' : ': '}${hint}`);
  }
}

export function keyword<const Word extends string>(...words: Word[]): Kind<Word> {
  return {
    accepts: `one of ${words.join(', ')}`,
    read: (value) => words.find((word) => word === toWord(value)) ?? refuse(),
  };
}

/** Extends a kind to also accept `word`, which is parsed as `meaning`. */
export function or<Value, const Meaning>(
  kind: Kind<Value>,
  word: string,
  meaning: Meaning,
): Kind<Value | Meaning> {
  return {
    accepts: `${kind.accepts}, or ${word}`,
    read: (value, name) =>
      toWord(value) === word || value === meaning ? meaning : kind.read(value, name),
  };
}

export const flag: Kind<boolean> = {
  accepts: 'true or false',
  read(value, name) {
    const word = typeof value === 'boolean' ? `${value}` : toWord(value);
    // HTML writes true as `flag`, `flag=""` or `flag="flag"`.
    if (typeof word !== 'string') return refuse();
    if (['', 'true', name.toLowerCase()].includes(word.replaceAll('-', ''))) return true;
    return word === 'false' ? false : refuse();
  },
};

export function callback<Callback>(): Kind<Callback> {
  return {
    accepts: 'a function',
    read: (value) => (typeof value === 'function' ? (value as Callback) : refuse()),
  };
}
