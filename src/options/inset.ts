import { length } from './length.js';
import { sides } from './numbers.js';
import { row } from './table.js';

/** Of a core camera, and of a viewport for all of its cameras. */
export const insetOptions = {
  /**
   * The edges that the page's panels cover, in pixels or percentages, in CSS order. The camera's
   * centre shows in the middle of what is left free.
   */
  inset: row(sides(length), [0, 0, 0, 0]),
};
