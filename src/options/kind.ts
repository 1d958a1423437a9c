import { MAX_TEXT_LENGTH, show, toWord } from './text.js';

/** A sort of value: how to read it, and how to say what it accepts. */
export interface Kind<Value> {
  /** Completes the sentence "… is not". */
  accepts: string;
  /** Gives the value in its plain form, or calls `refuse`. */
  read(value: unknown, name: string): Value;
  /** No text can stand for it, so it gets no attribute. */
  propertyOnly?: boolean;
  /** The value is the page's own object, which is handed back as it is, not as a copy. */
  isLive?: boolean;
}

export function refuse(type: ErrorConstructor = TypeError, hint = ''): never {
  throw new type(hint);
}

/** Errors that name the part at fault, and so say all that there is to say of the whole. */
const blaming = new WeakSet<object>();

/** Reads a part of a value. If that fails, its message stands for that of the value. */
export function blame<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    blaming.add(error as Error);
    throw error;
  }
}

/** Reads a value, or throws an error that names it, its value and what is accepted. */
export function parse<Value>(name: string, kind: Kind<Value>, value: unknown): Value {
  try {
    if (typeof value === 'string' && value.length > MAX_TEXT_LENGTH) {
      refuse(RangeError, `Text ends at ${MAX_TEXT_LENGTH} characters.`);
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

/** Also accepts `word`, which reads as `meaning`. */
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
