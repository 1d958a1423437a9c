import type { Numbers } from '../math/types.js';
import type { Clock, Frame } from './frame.js';

/** The members that make a slotted element a layer. */
export interface Layer {
  /**
   * Creates your WebGL resources. It runs before the first draw, and again for each new context. It
   * may return a clean-up function.
   */
  setup?: ((gl: WebGL2RenderingContext) => unknown) | null;
  /** Your game logic, called in each frame before the camera moves. */
  tick?: ((clock: Readonly<Clock>) => void) | null;
  /** Draws the layer. */
  draw?: ((frame: Frame) => void) | null;
  /** In 2D, how much of the camera's movement applies to this layer, for x and y. */
  parallax?: Numbers | null;
  /** The camera position at which a layer with `parallax` lines up with the world. */
  parallaxOrigin?: Numbers | null;
  /** Makes the viewport skip the layer. */
  hidden?: boolean | string;
}

/** A layer whose `draw` takes a frame of type `F`. */
export type LayerOf<F> = Omit<Layer, 'setup' | 'draw'> & { draw?: ((frame: F) => void) | null };
