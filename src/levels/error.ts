import { show } from '../options/text.js';

/** A level file that can't be read. The message names the object and the cause. */
export class LevelError extends Error {
  override name = 'LevelError';
}

/** The first few of `values`, for a message. */
export function showSome(values: unknown[]): string {
  const shown = values
    .slice(0, 5)
    .map((value) => show(value))
    .join(', ');
  return values.length > 5 ? `${shown} and ${values.length - 5} more` : shown;
}

/**
 * Formats a path for a message. Unlike `show`, it keeps the end of a long one, with the file's
 * name.
 */
export function showPath(path: string): string {
  return JSON.stringify(path.length > 100 ? `…${path.slice(-100)}` : path);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
