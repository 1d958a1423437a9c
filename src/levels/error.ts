const MAX_QUOTED_LENGTH = 120;

/** A level file that can't be read. The message names the object and the cause. */
export class LevelError extends Error {
  override name = 'LevelError';
}

/** A value as a message shows it: short, whatever the file holds. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    const isLong = value.length > MAX_QUOTED_LENGTH;
    return JSON.stringify(isLong ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value);
  }
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** The first few of `values`, quoted. */
export function quoteSome(values: unknown[]): string {
  const shown = values.slice(0, 5).map(quote).join(', ');
  return values.length > 5 ? `${shown} and ${values.length - 5} more` : shown;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
