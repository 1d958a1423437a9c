import { toList } from './text.js';
import { MAX_ZONES } from './zones.js';

/** No option goes deeper than a list of objects of lists. */
const DEPTH = 3;

function copy(value: unknown, depth: number): unknown {
  if (typeof value !== 'object' || !value || !depth) return value;
  if (Array.isArray(value)) {
    // One that is too long is going to be refused.
    return value.length > MAX_ZONES ? value : [...value].map((item) => copy(item, depth - 1));
  }
  if (Symbol.iterator in value) return toList(value);
  const fields = Object.entries(value).map(([name, field]) => [name, copy(field, depth - 1)]);
  // One with no fields of its own, such as a DOMRect, is read through its prototype.
  return fields.length ? Object.fromEntries(fields) : value;
}

/** A value as it is now, for a write that applies later. The page may reuse its arrays. */
export function snapshot(value: unknown): unknown {
  try {
    return copy(value, DEPTH);
  } catch {
    // It will throw again when it is read, and be refused with the usual message.
    return value;
  }
}
