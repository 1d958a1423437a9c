import { vec2 } from 'gl-matrix';
import { turnedBounds } from '../../../math/rectangles.js';
import { clamp, HUGE } from '../../../math/scalar.js';
import type { Vec2, Zone } from '../../../math/types.js';
import { X, Y } from '../../../math/vectors.js';
import type { Context } from '../../stages.js';
import { copyState, createState } from '../../state.js';

/** Where the limits and a zone let the goal go, at the zoom that they leave it. */
export interface Room {
  low: Vec2;
  high: Vec2;
  zoom: number;
}

const trial = createState();

/** Asks the constraints how far toward a corner of the world the centre may go. */
function furthest(corner: number, context: Context): Vec2 {
  vec2.set(trial.anchor, corner, corner);
  context.confine(trial);
  return [trial.anchor[X], trial.anchor[Y]];
}

export function roomIn(zone: Zone | null, context: Context): Room {
  copyState(trial, context.request).zoom = zone?.zoom ?? context.request.zoom;
  const low = furthest(-HUGE, context);
  const high = furthest(HUGE, context);
  const { zoom } = trial;
  if (!zone) return { low, high, zoom };

  const { rect, lock, at } = zone;
  const { width, height } = turnedBounds(context.screen.free, trial.yaw);
  for (const axis of [X, Y]) {
    const locked = lock === 'both' || lock === (axis === X ? 'x' : 'y');
    if (!locked && !zone.confine) continue;
    const half = rect[axis + 2] / 2;
    const centre = locked && at ? at[axis] : rect[axis] + half;
    const play = locked ? 0 : Math.max(half - (axis === X ? width : height) / (2 * zoom), 0);
    const [least, most] = [low[axis], high[axis]];
    low[axis] = clamp(centre - play, least, most);
    high[axis] = clamp(centre + play, least, most);
  }
  return { low, high, zoom };
}
