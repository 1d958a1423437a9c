import { FrameWriter, type LayerFrame, type Shot } from './frame.js';
import type { LayerOf } from './layer.js';
import type { Scene } from './scene.js';
import type { Surface } from './surface.js';

const DEPTHS = {
  standard: { reversed: false, zeroToOne: false },
  'zero-to-one': { reversed: false, zeroToOne: true },
  reversed: { reversed: true, zeroToOne: true },
};

/** The surface of an external layer. It only calls `draw`; the other renderer owns the canvas. */
export class ExternalSurface implements Surface {
  readonly #writer = new FrameWriter();

  constructor(
    readonly layer: Element & LayerOf<LayerFrame> & { readonly depth: keyof typeof DEPTHS },
    readonly scene: Scene,
  ) {}

  get canvas(): HTMLCanvasElement | undefined {
    return (!this.layer.hidden && this.layer.querySelector('canvas')) || undefined;
  }

  draw(shot: Shot): void {
    const { layer, scene } = this;
    if (layer.hidden || !layer.draw) return;
    const [width, height] = shot.buffer;
    const target = { width, height, depth: DEPTHS[layer.depth] };
    scene.guard('draw', layer, () =>
      layer.draw!(this.#writer.write(shot, scene.clock, target, layer)),
    );
  }
}
