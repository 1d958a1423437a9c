import { type Frame2D, FrameWriter, type Shot } from './frame.js';
import type { LayerOf } from './layer.js';
import type { Scene } from './scene.js';
import type { Surface } from './surface.js';

/** No browser makes a canvas with a longer side. */
const LONGEST_SIDE = 16384;
/** A canvas computes in 32-bit floats, which can't tell pixels apart beyond this many. */
const FURTHEST_PIXEL = 2 ** 24;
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
  #hasReportedPrecision = false;

  constructor(
    readonly layer: LayerOf<Frame2D> & { readonly units: 'world' | 'screen' },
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
    const toPixels = layer.units === 'world' ? frame.transform : null;
    if (toPixels) this.#checkPrecision(toPixels);
    context.setTransform(toBuffer.multiplySelf(toPixels ?? undefined));
    scene.guard('draw', layer, () => {
      const result = layer.draw!(Object.assign(frame, { context }));
      this.#checkSaves();
      return result;
    });
  }

  release(): void {
    this.canvas.remove();
  }

  #checkPrecision({ e, f }: DOMMatrix): void {
    if (this.#hasReportedPrecision || Math.max(Math.abs(e), Math.abs(f)) <= FURTHEST_PIXEL) return;
    this.#hasReportedPrecision = true;
    const [x, y] = this.#writer.view.eye;
    this.scene.host.reportFault(
      `A <camera-2d-layer> can't place a pixel at ${x}, ${y} at this zoom, because a canvas has ` +
        '32-bit floats. Set units="screen" on it, and place things with frame.transform.',
    );
  }

  #checkSaves(): void {
    const { open } = this.#saves;
    if (!open) return;
    const [more, fewer] = open > 0 ? ['save', 'restore'] : ['restore', 'save'];
    throw new Error(`It left ${more}() unbalanced: ${Math.abs(open)} more than ${fewer}().`);
  }
}
