import { type AnyCamera, is3D } from '../../modes/index.js';
import { sameNumbers } from '../../camera/state.js';
import type { Clock } from '../frame.js';
import type { LayerRunner } from './layer-setups.js';
import type { Surface, SurfaceOptions } from './gl-canvas.js';
import type { Vec2 } from '../../math/types.js';
import type { Layout } from '../layout.js';

/** Draws the layers, and knows whether the depth buffer still matches the camera. */
export class Painter {
  readonly clock: Clock = { time: 0, dt: 0 };
  #painting = false;
  readonly #paintedView = new Float64Array(16);

  constructor(
    readonly surface: Surface,
    readonly layers: LayerRunner,
    readonly layout: Layout,
  ) {}

  /** New options never replace the context under the layers that are drawing with it. */
  context(options: SurfaceOptions): WebGL2RenderingContext | null {
    return (this.#painting && this.surface.state?.gl) || this.surface.context(options);
  }

  /** Says whether there is a picture. */
  paint(camera: AnyCamera, options: SurfaceOptions): boolean {
    const { surface, layout } = this;
    // A layer that asks for a picture in its own draw gets what there is so far.
    if (this.#painting) return true;
    const state = layout.width ? surface.begin(options, layout.buffer, is3D(camera)) : null;
    if (!state) return false;
    this.#painting = true;
    this.#paintedView.set(camera.viewProjectionMatrix);
    try {
      this.layers.draw(state, camera, this.clock);
      surface.end(state);
    } finally {
      this.#painting = false;
    }
    return true;
  }

  depthAt(place: Vec2, camera: AnyCamera, options: SurfaceOptions): number {
    if (options.depth === 'standard') return 0;
    const { surface } = this;
    const matches = surface.hasDepth && sameNumbers(this.#paintedView, camera.viewProjectionMatrix);
    return matches || this.paint(camera, options) ? surface.depthsAt([place])[0] : 0;
  }
}
