import { length } from './length.js';
import { sides } from './numbers.js';
import { row } from './table.js';

/** `inset` is an option of each core camera, and of a viewport, where it applies to all cameras. */
export const insetOptions = {
  /**
   * How much of each edge your own panels cover, in pixels or percentages, ordered like CSS
   * margins. The camera centres its view in the area that is left free.
   */
  inset: row(sides(length), [0, 0, 0, 0]),
};
