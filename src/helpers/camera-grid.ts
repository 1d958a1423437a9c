import { OptionElement } from '../elements/base/option-element.js';
import type { Frame } from '../index.js';
import { Store } from '../options/store.js';
import type { Table } from '../options/table.js';
import { GridRenderer } from './grid-renderer.js';

/**
 * An endless grid through the origin: the ground in 3D, the world's plane in 2D. Its lines are a
 * power of ten apart, to suit the zoom, and its axes are red for x, green for y and blue for z.
 *
 * It is hidden behind what earlier layers drew and writes no depth, so in 3D put it after them.
 */
export class CameraGrid extends OptionElement<Store<Table>> {
  #renderer: GridRenderer | null = null;

  constructor() {
    super(new Store({}));
  }

  /** @internal */
  setup(gl: WebGL2RenderingContext): () => void {
    const renderer = (this.#renderer = new GridRenderer(gl));
    return () => renderer.dispose();
  }

  /** @internal */
  draw(frame: Frame): void {
    this.#renderer?.draw(frame);
  }
}
