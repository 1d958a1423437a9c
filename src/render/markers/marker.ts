import type { Size } from '../../math/types.js';
import type { markerOptions } from '../../options/children.js';
import { type Length, measure } from '../../options/length.js';
import type { Values } from '../../options/table.js';
import type { Extent } from './extent.js';
import { Translation } from './translation.js';

export type MarkerOptions = Values<typeof markerOptions>;

/** How a frame shows its markers. */
export interface Placement {
  /** The viewport, in CSS pixels. */
  size: Size & { pixelRatio: number };
  /** The CSS transform that zooms and turns with a flat world, and by how much it zooms. */
  world: string;
  zoom: number;
  /** Whether the frame is one of the loop's, which the next soon replaces. */
  isLoopFrame: boolean;
}

/** Pixels allowed for what sticks out unmeasured: a shadow, or a tooltip that came later. */
const OVERFLOW = 100;
/** Where all that is out of sight waits: so far away that nothing of it can stick into view. */
const PARKED = 'translate(-1000000px,-1000000px)';

let stylesReadAttributes: boolean | undefined;

const negated = (length: Length): string =>
  `${-parseFloat(`${length}`)}${typeof length === 'number' ? 'px' : '%'}`;

/** Where one marker is, and its style. It writes only what has changed, and needs no layout. */
export class Marker {
  /** Its world point in CSS pixels from the viewport's top left, and how far from the eye. */
  x = NaN;
  y = NaN;
  distance = 0;
  /** Whether its point lies beyond the near plane, and behind no solid. */
  isClear = false;
  /** Whether it hides behind what is drawn, and whether the last depth read for it says to. */
  needsDepth = false;
  isCovered = true;
  /** Whether it is likely to stay where it is. */
  isStill = false;
  /** Then it is kept in its true place even out of view, where it may be measured. */
  hasFocus = false;
  /** 0, or how far it has to sink to lie under the nearer markers that it overlaps. */
  level = 0;
  /** Empty until it has been laid out. */
  extent: Extent = { left: 0, top: 0, right: 0, bottom: 0 };

  readonly #style: CSSStyleDeclaration;
  readonly #readOptions: () => MarkerOptions;
  readonly #translation = new Translation();
  #options: MarkerOptions;
  #box: Size = { width: 0, height: 0 };
  /** The pinned point in its box, and how far from there anything of it may lie. */
  #anchorX = 0;
  #anchorY = 0;
  #reach = Infinity;
  #transform = '';
  #wasShown = false;
  #level: number | null = null;

  constructor(
    readonly element: HTMLElement,
    readOptions: () => MarkerOptions,
  ) {
    this.#style = element.style;
    this.#readOptions = readOptions;
    this.#options = readOptions();
  }

  get isShown(): boolean {
    return this.isClear && !(this.needsDepth && this.isCovered);
  }

  get left(): number {
    return this.x - this.#anchorX;
  }

  get top(): number {
    return this.y - this.#anchorY;
  }

  /** Takes up the element's present options, and gives them. */
  refresh(): MarkerOptions {
    const { anchor } = this.#options;
    this.#options = this.#readOptions();
    if (this.#options.anchor !== anchor) this.#placeAnchor();
    return this.#options;
  }

  resize(box: Size, extent: Extent): void {
    this.#box = box;
    this.extent = extent;
    this.#placeAnchor();
  }

  isInSight({ size, zoom }: Placement): boolean {
    if (!this.isShown) return false;
    const { x, y } = this;
    const reach = this.#reach * (this.#options.scale === 'world' ? zoom : 1);
    return x > -reach && y > -reach && x < size.width + reach && y < size.height + reach;
  }

  write(placement: Placement): void {
    const style = this.#style;
    const { isShown } = this;
    const isPlaced = this.hasFocus ? isShown : this.isInSight(placement);
    const staysParked = !isPlaced && this.#transform === PARKED && isShown === this.#wasShown;
    // Even reading the style of thousands is slow, so a wipe of theirs is mended at rest.
    if (staysParked && !(isShown && this.isStill)) return;
    this.#wasShown = isShown;
    const transform = isPlaced ? this.#transformFor(placement) : PARKED;
    // One that is merely out of view stays visible, or Tab would pass it by.
    const visibility = isShown ? 'inherit' : 'hidden';
    // A framework that binds `style` may have wiped all of it.
    const isWiped = style.visibility !== visibility;
    if (isWiped) style.visibility = visibility;
    if (isWiped || transform !== this.#transform) style.transform = this.#transform = transform;
    if (isWiped || (isPlaced && this.level !== this.#level)) this.#writeLevel();
  }

  /**
   * Not as an inline `z-index`, which would beat the page's. An attribute is better than a custom
   * property, with which Chromium takes three times as long to restyle a marker that moves.
   */
  #writeLevel(): void {
    const level = (this.#level = this.level);
    stylesReadAttributes ??= CSS.supports('z-index: attr(a type(<integer>))');
    if (!stylesReadAttributes) this.#style.setProperty('--_level', level ? `${level}` : null);
    else if (level) this.element.setAttribute('data-camera-level', `${level}`);
    else this.element.removeAttribute('data-camera-level');
  }

  #placeAnchor(): void {
    const x = (this.#anchorX = measure(this.#options.anchor[0])(this.#box.width));
    const y = (this.#anchorY = measure(this.#options.anchor[1])(this.#box.height));
    const { left, top, right, bottom } = this.extent;
    this.#reach =
      Math.hypot(Math.max(x - left, right - x), Math.max(y - top, bottom - y)) + OVERFLOW;
  }

  #transformFor({ world, size, isLoopFrame }: Placement): string {
    const { anchor, scale } = this.#options;
    const scaling = scale === 'world' ? world : '';
    if (scaling || !this.#box.width) {
      return `translate(${this.x}px,${this.y}px)${scaling}translate(${anchor.map(negated)})`;
    }
    const { left, top } = this;
    if (this.isStill) return this.#translation.atRest(left, top, size.pixelRatio);
    if (isLoopFrame) return this.#translation.roughly(left, top, size.pixelRatio);
    return this.#translation.exactly(left, top);
  }
}
