// Kept out of numbers.ts, so that a bundle with only a 2D camera doesn't include it.
import type { Box } from '../math/types.js';
import { number, size, tuple } from './numbers.js';

export const box = tuple<Box>(
  'x y z width height depth, with sizes from 0',
  number,
  number,
  number,
  size,
  size,
  size,
);
