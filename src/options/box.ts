// Apart from the other numbers, so that a bundle of a 2D camera doesn't hold it.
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
