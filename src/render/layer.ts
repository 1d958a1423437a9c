import type { Numbers } from '../math/types.js';
import type { Clock, Frame } from './frame.js';

/** What the viewport calls on a slotted element. */
export interface Layer {
  /** Runs before the first draw, and on each new context. May return a clean-up function. */
  setup?: ((gl: WebGL2RenderingContext) => unknown) | null;
  /** Game logic, before the camera moves. */
  tick?: ((clock: Readonly<Clock>) => void) | null;
  draw?: ((frame: Frame) => void) | null;
  parallax?: Numbers | null;
  parallaxOrigin?: Numbers | null;
  hidden?: boolean | string;
}

/** A layer of any kind, whose `draw` takes that kind's frame. */
export type LayerOf<F> = Omit<Layer, 'setup' | 'draw'> & { draw?: ((frame: F) => void) | null };
