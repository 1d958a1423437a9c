import type { Kind } from './kind.js';
import { numeric } from './numbers.js';

/** World units, or a percentage of the visible width or height. */
export type Length = number | `${number}%`;

export function lengths(accepts: string, inRange?: (value: number) => boolean): Kind<Length> {
  return {
    accepts,
    read(value, name) {
      const isShare = typeof value === 'string' && value.includes('%');
      const read = numeric(accepts, inRange, isShare ? { '%': 1 } : undefined).read(value, name);
      return isShare ? `${read}%` : read;
    },
  };
}

export const length = lengths(
  'a length from 0, as a number or a percentage',
  (value) => value >= 0,
);

/** A length as numbers: `fixed + share · visible size`. */
export interface Measure {
  fixed: number;
  share: number;
}

export function measure(value: Length): Measure {
  return typeof value === 'number'
    ? { fixed: value, share: 0 }
    : { fixed: 0, share: parseFloat(value) / 100 };
}
