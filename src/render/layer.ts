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

/** Says whether any layer ticks, and so needs the next frame too. */
export function tickLayers(
  layers: Layer[],
  clock: Clock,
  report: (culprit: string, error: unknown, layer: Layer) => void,
): boolean {
  let ticks = false;
  for (const layer of layers) {
    const { tick } = layer;
    if (layer.hidden || typeof tick !== 'function') continue;
    ticks = true;
    try {
      tick.call(layer, clock);
    } catch (error) {
      report('tick', error, layer);
    }
  }
  return ticks;
}
