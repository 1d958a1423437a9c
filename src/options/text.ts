export const MAX_TEXT_LENGTH = 1000;

/** Longer than any valid list of numbers. `toList` stops here on a huge or endless iterable. */
const MAX_LIST_LENGTH = 16;

const NUMBER = /^([+-]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|infinity))\s*(.*)$/s;

/** Trims and lowercases a string. Any other value is returned as it is. */
export function toWord(value: unknown): unknown {
  return typeof value === 'string' ? value.trim().toLowerCase() : value;
}

/** Parses a number with an optional unit, or returns NaN. `units` holds each unit's factor. */
export function toNumber(value: unknown, units: Record<string, number> = { '': 1, px: 1 }): number {
  if (typeof value !== 'string') return typeof value === 'number' ? value : NaN;
  const match = NUMBER.exec((toWord(value) as string).replaceAll('\u2212', '-'));
  return match ? Number(match[1].replace('i', 'I')) * units[match[2]] : NaN;
}

/** Splits text on spaces or commas, inside brackets or not. A lone value is a list of one. */
export function toList(value: unknown): unknown[] {
  if (typeof value === 'string') {
    const inside = value.trim().replace(/^[[(](.*)[\])]$/s, '$1');
    return inside.split(',').flatMap((part) => part.trim().split(/\s+/));
  }
  if (!(Symbol.iterator in Object(value))) return [value];
  const list: unknown[] = [];
  for (const item of value as Iterable<unknown>) if (list.push(item) > MAX_LIST_LENGTH) break;
  return list;
}

/** A short form of any value, for messages. */
export function show(value: unknown, depth = 2): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  }
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || !value) return String(value);
  try {
    if (depth && Symbol.iterator in value) {
      return `[${toList(value).map((item) => show(item, depth - 1))}]`;
    }
  } catch {
    // An object that throws when read still gets its message.
  }
  return 'an object';
}

/** Converts a property name to its attribute name: `minZoom` to `min-zoom`. */
export function toAttribute(name: string): string {
  return name.replace(/[A-Z]/g, '-$&').toLowerCase();
}
