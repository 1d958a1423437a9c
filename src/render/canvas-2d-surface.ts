import { type Frame2D, FrameWriter, type Shot } from './frame.js';
import type { LayerOf } from './layer.js';
import type { Scene } from './scene.js';
import type { Surface } from './surface.js';

/** No browser makes a canvas with a longer side. */
const LONGEST_SIDE = 16384;
const DEPTH = { reversed: false, zeroToOne: false };

/** Wraps a context's methods to count unmatched `save` calls, which the API doesn't expose. */
function countSaves(context: CanvasRenderingContext2D): { open: number } {
  const count = { open: 0 };
  const { save, restore, reset } = context;
  context.save = () => {
    count.open++;
    save.call(context);
  };
  context.restore = () => {
    count.open--;
    restore.call(context);
  };
  context.reset = () => {
    count.open = 0;
    reset.call(context);
  };
  return count;
}

/** The canvas on which one viewport shows one `<camera-2d-layer>`. */
export class Canvas2DSurface implements Surface {
  readonly canvas: HTMLCanvasElement;
  readonly #context: CanvasRenderingContext2D;
  readonly #saves: { open: number };
  readonly #writer = new FrameWriter();

  constructor(
    readonly layer: LayerOf<Frame2D>,
    readonly scene: Scene,
    parent: HTMLElement | ShadowRoot,
  ) {
    this.canvas = parent.appendChild(parent.ownerDocument.createElement('canvas'));
    this.#context = this.canvas.getContext('2d')!;
    this.#saves = countSaves(this.#context);
    this.canvas.addEventListener('contextrestored', () => scene.redrawAll());
  }

  draw(shot: Shot): void {
    const { canvas, layer, scene } = this;
    const context = this.#context;
    const [width, height] = shot.buffer.map((side) => Math.min(side, LONGEST_SIDE));
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    context.reset();
    if (layer.hidden || !layer.draw) return;

    const frame = this.#writer.write(shot, scene.clock, { width, height, depth: DEPTH }, layer);
    const { screen } = this.#writer.view;
    const toBuffer = new DOMMatrix().scaleSelf(width / screen.width, height / screen.height);
    context.setTransform(toBuffer.multiplySelf(frame.transform ?? undefined));
    scene.guard('draw', layer, () => {
      const result = layer.draw!(Object.assign(frame, { context }));
      this.#checkSaves();
      return result;
    });
  }

  release(): void {
    this.canvas.remove();
  }

  #checkSaves(): void {
    const { open } = this.#saves;
    if (!open) return;
    const [more, fewer] = open > 0 ? ['save', 'restore'] : ['restore', 'save'];
    throw new Error(`It left ${more}() unbalanced: ${Math.abs(open)} more than ${fewer}().`);
  }
}
