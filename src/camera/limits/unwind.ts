import type { Context } from '../stages.js';
import { ANGLES, createState, type State } from '../state.js';

/**
 * Returns the whole turns to add to the goal's angles to bring them inside changed limits, or
 * nearer, without changing the picture. Returns null if no angle needs any.
 */
export function turnsIntoLimits(context: Context): State | null {
  const { goal, space } = context;
  const turns = createState();
  for (const angle of ANGLES) {
    turns[angle] = (space.unwound?.(angle, goal[angle], context) ?? goal[angle]) - goal[angle];
  }
  return ANGLES.some((angle) => turns[angle]) ? turns : null;
}
