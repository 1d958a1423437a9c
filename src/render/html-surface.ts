import { layerView, type Parallax, type Shot, htmlTransformOf } from './frame.js';
import type { Scene } from './scene.js';
import type { Surface } from './surface.js';

/** Shows an HTML layer by setting a CSS transform on its one wrapper, which needs no layout. */
export class HTMLSurface implements Surface {
  #transform = '';
  #isMoving: boolean | null = null;
  #hasHinted = false;

  constructor(
    readonly layer: Parallax & { hidden?: boolean | string },
    readonly world: HTMLElement,
    readonly scene: Scene,
    readonly scrolling: { noteDraw(shot: Shot): void; flush(): void },
  ) {}

  draw(shot: Shot): void {
    const { camera, scale, isMoving } = shot;
    const { world } = this;
    if (this.layer.hidden) return;
    const toPixels = htmlTransformOf(layerView(camera, this.layer));
    if (world.hidden !== !toPixels) world.hidden = !toPixels;
    if (!toPixels) return this.#hint();

    const transform = `${new DOMMatrix().scaleSelf(scale).multiplySelf(toPixels)}`;
    if (!this.#transform) world.style.visibility = 'inherit';
    if (transform !== this.#transform) world.style.transform = this.#transform = transform;
    // With `will-change` the browser moves what it has already painted, which is fast. Without it,
    // the browser repaints sharply at any zoom.
    if (isMoving !== this.#isMoving) world.style.willChange = isMoving ? 'transform' : '';
    this.#isMoving = isMoving;
    this.scrolling.noteDraw(shot);
  }

  willMove(): void {
    this.scrolling.flush();
  }

  /** A `focus()` straight after a jump would otherwise scroll from the old place. */
  showCut(shot: Shot): void {
    if (this.#transform) this.draw(shot);
  }

  #hint(): void {
    if (this.#hasHinted) return;
    this.#hasHinted = true;
    this.scene.host.hint(
      '<camera-html-layer> is hidden in a 3D mode. Set mode="2d", or use <camera-marker>.',
    );
  }
}
