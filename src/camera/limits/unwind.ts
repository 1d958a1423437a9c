import type { Context } from '../stages.js';
import { ANGLES, createState, type State } from '../state.js';

/**
 * After a change of the limits: the whole turns that bring the goal's angles inside them, or
 * nearer, with the same picture. Null if there are none.
 */
export function turnsIntoLimits(context: Context): State | null {
  const { goal, space } = context;
  const turns = createState();
  for (const angle of ANGLES) {
    turns[angle] = (space.unwound?.(angle, goal[angle], context) ?? goal[angle]) - goal[angle];
  }
  return ANGLES.some((angle) => turns[angle]) ? turns : null;
}
