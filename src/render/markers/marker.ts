import type { markerOptions } from '../../options/children.js';
import { type Length, measure } from '../../options/length.js';
import type { Values } from '../../options/table.js';

export type MarkerOptions = Values<typeof markerOptions>;

const negated = (length: Length): string =>
  `${-parseFloat(`${length}`)}${typeof length === 'number' ? 'px' : '%'}`;

/** Where one marker is, and its style. It writes only what has changed, and needs no layout. */
export class Marker {
  /** Its world point in CSS pixels from the viewport's top left, and how far from the eye. */
  x = NaN;
  y = NaN;
  distance = 0;
  isShown = false;
  /** Whether it is likely to stay where it is. */
  isStill = false;
  /** 0, or how far it has to sink to lie under the nearer markers that it overlaps. */
  level = 0;
  /** Its box; 0 until it has been laid out. */
  width = 0;
  height = 0;

  #transform = '';
  #level: number | null = null;

  constructor(
    readonly element: HTMLElement,
    readonly options: () => MarkerOptions,
  ) {}

  get left(): number {
    return this.x - measure(this.options().anchor[0])(this.width);
  }

  get top(): number {
    return this.y - measure(this.options().anchor[1])(this.height);
  }

  /** `world` is the transform that zooms and turns with a flat world. */
  write(world: string, devicePixelRatio: number): void {
    const { style } = this.element;
    const transform = this.isShown ? this.#transformFor(world, devicePixelRatio) : '';
    const visibility = this.isShown ? 'inherit' : 'hidden';
    // A framework that binds `style` may have wiped all of it.
    const isWiped = style.visibility !== visibility;
    if (isWiped) style.visibility = visibility;
    if (isWiped || transform !== this.#transform) style.transform = this.#transform = transform;
    if (isWiped || this.level !== this.#level) {
      this.#level = this.level;
      style.setProperty('--_level', this.level ? `${this.level}` : null);
    }
  }

  #transformFor(world: string, devicePixelRatio: number): string {
    const { anchor, scale } = this.options();
    const scaling = scale === 'world' ? world : '';
    // Text between two pixels is blurred, but a move by whole pixels would look jerky.
    if (this.isStill && this.width && !scaling) {
      const whole = (css: number): number => Math.round(css * devicePixelRatio) / devicePixelRatio;
      return `translate(${whole(this.left)}px,${whole(this.top)}px)`;
    }
    return `translate(${this.x}px,${this.y}px)${scaling}translate(${anchor.map(negated)})`;
  }
}
