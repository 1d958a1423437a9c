import { toList } from './text.js';
import { MAX_ZONES } from './zones.js';

/** How many levels to copy. No option is nested deeper than a list of objects of lists. */
const DEPTH = 3;

function copy(value: unknown, depth: number): unknown {
  if (typeof value !== 'object' || !value || !depth) return value;
  if (Array.isArray(value)) {
    // An array this long will be refused anyway, so don't copy it.
    return value.length > MAX_ZONES ? value : [...value].map((item) => copy(item, depth - 1));
  }
  if (Symbol.iterator in value) return toList(value);
  const fields = Object.entries(value).map(([name, field]) => [name, copy(field, depth - 1)]);
  // Keep an object with no own fields, such as a DOMRect: its values come from prototype getters.
  return fields.length ? Object.fromEntries(fields) : value;
}

/** Copies a value for a write that is applied later, because the page may reuse its arrays. */
export function snapshot(value: unknown): unknown {
  try {
    return copy(value, DEPTH);
  } catch {
    // The value will throw again when it is parsed, and be refused with the usual message.
    return value;
  }
}
