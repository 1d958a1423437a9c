// A pin is a world point that keeps its place on screen through a change: see `Motion.pin`.
import type { Numbers } from '../math/types.js';
import type { Motion } from './transitions/ease.js';
import type { Pipeline } from './pipeline.js';
import { RADIUS, type State } from './state.js';
import { locate, type View } from './view.js';

export type Pin = readonly number[];

/** The pin of a pixel, at the target's depth. */
export function pinAt({ width, height }: View, x: number, y: number): Pin {
  return [(2 * x) / width - 1, 1 - (2 * y) / height, 0];
}

/** The pin of a world point, in 3D. */
export function pinOf(motion: Motion, point: Numbers): Pin {
  const [across, above, depth] = locate(motion.viewOf(motion.eased), point);
  return [across, above, 1 - depth / motion.eased[RADIUS]];
}

/**
 * Asks for a zoom or a turn, with the anchor moved so that the pin stays put. A pinch holds the
 * point that its fingers have in the goal; everything else, the one on screen.
 */
export function pivot(pipeline: Pipeline, request: State, pin: Pin | null, inGoal = false): void {
  const { motion, move, rules } = pipeline;
  if (pin) {
    const from = inGoal && !move ? motion.goal : motion.eased;
    rules.confine(request);
    request.set(from.subarray(0, 3));
    motion.pin = pin;
    motion.addPin(request, from, 1);
    motion.addPin(request, request, -1);
  }
  rules.nudge(request, pin, !!pin);
}
