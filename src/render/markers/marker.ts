import type { Size } from '../../math/types.js';
import type { markerOptions } from '../../options/children.js';
import { type Length, measure } from '../../options/length.js';
import type { Values } from '../../options/table.js';
import type { Extent } from './extent.js';
import { Translation } from './translation.js';

export type MarkerOptions = Values<typeof markerOptions>;

/** What all markers need to know about a frame in order to place themselves. */
export interface Placement {
  /** The viewport's size, in CSS pixels. */
  size: Size & { pixelRatio: number };
  /** The CSS transform that zooms and rotates a marker with a 2D world. */
  world: string;
  /** The larger of the scale factors of `world`. */
  zoom: number;
  /** Whether this is a frame of the animation loop, which the next frame soon replaces. */
  isLoopFrame: boolean;
}

/** A margin in pixels for overflow that isn't measured, such as a shadow or a later tooltip. */
const OVERFLOW = 100;
/** Markers that are out of sight are parked this far away, so that no part can reach into view. */
export const PARKING = 1e6;
const PARKED = `translate(${-PARKING}px,${-PARKING}px)`;

let stylesReadAttributes: boolean | undefined;

const negated = (length: Length): string =>
  `${-parseFloat(`${length}`)}${typeof length === 'number' ? 'px' : '%'}`;

/**
 * Holds one marker's position and writes its style. It writes only changes, and forces no layout.
 */
export class Marker {
  /** The marker's point in CSS pixels from the viewport's top left. */
  x = NaN;
  y = NaN;
  /** The view depth of the marker's point. */
  distance = 0;
  /** Whether its point lies beyond the near plane, and whether `pickCollider` finds a solid before it. */
  isInFront = false;
  isBehindSolid = false;
  /** Whether the marker is tested against the depth buffer. */
  needsDepth = false;
  /** Whether the last depth test found the marker's point covered. */
  isCovered = true;
  /** Whether the marker is likely to stay where it is, and so can snap to whole device pixels. */
  isStill = false;
  /**
   * A focused marker keeps its true position even out of view, because it may be measured there.
   */
  hasFocus = false;
  /**
   * The negative z-index that puts the marker under nearer markers that it overlaps; 0 for none.
   */
  level = 0;
  /** Empty until the marker has been laid out. */
  extent: Extent = { left: 0, top: 0, right: 0, bottom: 0 };

  box: Size = { width: 0, height: 0 };

  readonly #style: CSSStyleDeclaration;
  readonly #readOptions: () => MarkerOptions;
  readonly #translation = new Translation();
  #options: MarkerOptions;
  /** The anchor within the marker's box. */
  #anchorX = 0;
  #anchorY = 0;
  /** How far from the anchor the marker's content may reach. */
  #reach = Infinity;
  #transform = '';
  #wasOccluded = false;
  #level: number | null = null;

  constructor(
    readonly element: HTMLElement,
    readOptions: () => MarkerOptions,
  ) {
    this.#style = element.style;
    this.#readOptions = readOptions;
    this.#options = readOptions();
  }

  get isOccluded(): boolean {
    // Hiding a marker would take the focus from whoever is typing in it.
    return (
      this.isInFront &&
      !this.hasFocus &&
      (this.isBehindSolid || (this.needsDepth && this.isCovered))
    );
  }

  get left(): number {
    return this.x - this.#anchorX;
  }

  get top(): number {
    return this.y - this.#anchorY;
  }

  /** Reads the element's current options, and returns them. */
  refresh(): MarkerOptions {
    const { anchor } = this.#options;
    this.#options = this.#readOptions();
    if (this.#options.anchor !== anchor) this.#placeAnchor();
    return this.#options;
  }

  resize(box: Size, extent: Extent): void {
    this.box = box;
    this.extent = extent;
    this.#placeAnchor();
  }

  isInSight({ size, zoom }: Placement): boolean {
    return this.isInFront && this.reachesInto(size, zoom);
  }

  /** Whether it was last written in its place, and is about to be parked as out of sight. */
  isLeaving(placement: Placement): boolean {
    return (
      this.#transform !== PARKED && this.isInFront && !this.hasFocus && !this.isInSight(placement)
    );
  }

  /** Whether any of it may lie in a viewport of that size, at the zoom of a flat world. */
  reachesInto(size: Size, zoom = 1): boolean {
    const { x, y } = this;
    const reach = this.#reach * (this.#options.scale === 'world' ? zoom : 1);
    return x > -reach && y > -reach && x < size.width + reach && y < size.height + reach;
  }

  write(placement: Placement): void {
    const style = this.#style;
    const { isOccluded } = this;
    const isPlaced = this.hasFocus
      ? this.isInFront && Math.hypot(this.x, this.y) < PARKING
      : this.isInSight(placement);
    const staysParked = !isPlaced && this.#transform === PARKED && isOccluded === this.#wasOccluded;
    // Even reading `style` is slow for thousands of markers. So if a framework wipes the style of a
    // parked marker, that is only repaired once the marker is still.
    if (staysParked && !(this.isInFront && this.isStill)) return;
    const transform = isPlaced ? this.#transformFor(placement) : PARKED;
    // A marker that is only out of view stays visible, because Tab skips hidden elements. An occluded
    // one is hidden by its own style sheet, which the page can override.
    const visibility = isOccluded ? '' : 'inherit';
    // A framework that binds `style` may have wiped all of it.
    const isWiped = style.visibility !== visibility || (isOccluded && !style.transform);
    if (isWiped) style.visibility = visibility;
    if (isWiped || isOccluded !== this.#wasOccluded)
      this.element.toggleAttribute('data-occluded', isOccluded);
    this.#wasOccluded = isOccluded;
    if (isWiped || transform !== this.#transform) style.transform = this.#transform = transform;
    if (isWiped || (isPlaced && this.level !== this.#level)) this.#writeLevel();
  }

  /**
   * Writes the level for the marker's style sheet to use. An inline `z-index` would override the
   * page's own. An attribute is better than a custom property, with which Chromium takes three
   * times as long to restyle a marker that moves.
   */
  #writeLevel(): void {
    const level = (this.#level = this.level);
    stylesReadAttributes ??= CSS.supports('z-index: attr(a type(<integer>))');
    if (!stylesReadAttributes) this.#style.setProperty('--_level', level ? `${level}` : null);
    else if (level) this.element.setAttribute('data-camera-level', `${level}`);
    else this.element.removeAttribute('data-camera-level');
  }

  #placeAnchor(): void {
    const x = (this.#anchorX = measure(this.#options.anchor[0])(this.box.width));
    const y = (this.#anchorY = measure(this.#options.anchor[1])(this.box.height));
    const { left, top, right, bottom } = this.extent;
    this.#reach =
      Math.hypot(Math.max(x - left, right - x), Math.max(y - top, bottom - y)) + OVERFLOW;
  }

  #transformFor({ world, size, isLoopFrame }: Placement): string {
    const { anchor, scale } = this.#options;
    const scaling = scale === 'world' ? world : '';
    if (scaling || !this.box.width) {
      return `translate(${this.x}px,${this.y}px)${scaling}translate(${anchor.map(negated)})`;
    }
    const { left, top } = this;
    if (this.isStill) return this.#translation.atRest(left, top, size.pixelRatio);
    if (isLoopFrame) return this.#translation.roughly(left, top, size.pixelRatio);
    return this.#translation.exactly(left, top);
  }
}
