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

/** A length as a function of the visible size that a percentage refers to. */
export type Measure = (visible: number) => number;

export function measure(value: Length): Measure {
  if (typeof value === 'number') return () => value;
  const share = parseFloat(value) / 100;
  return (visible) => share * visible;
}
