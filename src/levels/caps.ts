import { LevelError } from './error.js';

/** The size limit for a level and all the files that it links to, together. */
const MAX_BYTES = 64 * 2 ** 20;
export const MAX_GROUP_DEPTH = 64;
export const MAX_LINKED_FILES = 10_000;

// A parsed node takes many times the memory of its text, so MAX_BYTES alone is no cap on memory.
export const MAX_JSON_CONTAINERS = 5_000_000;
export const MAX_XML_NODES = 2_000_000;

/**
 * An error that aborts the whole load, even if it comes from a linked file that no zone may need.
 */
export class TooLargeError extends LevelError {}

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new TooLargeError('The level is over the limit of 64 MB.');
}

/** Whether `text` holds more than `limit` of `characters`, without parsing it. */
export function holdsMoreThan(limit: number, characters: string, text: string): boolean {
  if (text.length <= limit) return false;
  let count = 0;
  for (const character of characters) {
    for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) {
      if (++count > limit) return true;
    }
  }
  return false;
}
