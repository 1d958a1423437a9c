import type { Rect } from '../math/types.js';
import type { Scene } from '../render/scene.js';
import { CONTENT } from './base/keys.js';

/**
 * The test offset in `straighten`, in pixels. It is large, so that rounding errors in client rects
 * hardly matter.
 */
const YARDSTICK = 1000;

/** Rounds to layout's unit, 1/64 pixel, which removes the 32-bit float error of client rects. */
const toLayoutUnits = (value: number): number => Math.round(value * 64) / 64 + 0;

function union(rects: Rect[]): Rect | null {
  if (!rects.length) return null;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y, width, height] of rects) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return [left, top, right - left, bottom - top];
}

/**
 * Returns the box around all HTML layers of a scene. Its `layers-from` sources are included, so
 * that a minimap has the same content limits as its source.
 */
export function contentOf({ lineage }: Scene): Rect | null {
  const layers = lineage.flatMap((scene) => scene.layers as { [CONTENT]?: Rect | null }[]);
  return union(layers.map((layer) => layer[CONTENT]).filter((box) => !!box));
}

/**
 * Whether a child is an `<img>` with no loaded image and no `height`. Its box is only that of its
 * `alt` text, and should not be measured.
 */
function lacksPicture(child: Element): boolean {
  const image = child as HTMLImageElement;
  return child.localName === 'img' && !image.naturalWidth && !child.hasAttribute('height');
}

/**
 * Gives `world` the inverse of its ancestors' CSS transforms, so that client rects inside it are in
 * world units. Returns false if there is no inverse.
 */
function straighten(world: HTMLElement): boolean {
  const [origin, right, down] = [
    [0, 0],
    [YARDSTICK, 0],
    [0, YARDSTICK],
  ].map(([x, y]) => {
    world.style.transform = `translate(${x}px, ${y}px)`;
    return world.getBoundingClientRect();
  });
  const axes = [right, down].flatMap(({ x, y }) => [x - origin.x, y - origin.y]);
  const inverse = new DOMMatrix([...axes.map((part) => part / YARDSTICK), 0, 0]).inverse();
  if (Number.isNaN(inverse.a)) return false;
  world.style.transform = `${inverse}`;
  return true;
}

/**
 * Measures the box around an HTML layer's children. It starts to watch them for changes when `rect`
 * is first read.
 */
export class ContentBox {
  #box: Rect | null = null;
  #isStale = true;
  /** Each child's last measured box. An image that is loading or has failed keeps its old box. */
  readonly #boxes = new WeakMap<Element, Rect | null>();
  #sizes: ResizeObserver | null = null;
  readonly #observed = new Set<Element>();
  readonly #mutations = new MutationObserver(() => this.invalidate());

  constructor(
    readonly layer: Element,
    readonly slot: HTMLSlotElement,
    readonly changed: () => void,
  ) {
    slot.addEventListener('slotchange', () => this.invalidate());
    layer.addEventListener('load', () => this.invalidate(), { capture: true });
  }

  /** The box in world units; null while there is no content. */
  get rect(): Rect | null {
    if (this.#mutations.takeRecords().length) this.#isStale = true;
    if (!this.#isStale || !this.layer.isConnected) return this.#box;
    this.#isStale = false;
    const children = this.slot.assignedElements({ flatten: true });
    this.#watch(children);
    this.#measure(children);
    return (this.#box = union(
      children.map((child) => this.#boxes.get(child)).filter((box) => !!box),
    ));
  }

  invalidate(): void {
    if (this.#isStale) return;
    this.#isStale = true;
    this.changed();
  }

  stopWatching(): void {
    this.#sizes?.disconnect();
    this.#sizes = null;
    this.#observed.clear();
    this.#mutations.disconnect();
    this.#isStale = true;
  }

  #watch(children: Element[]): void {
    const view = this.layer.ownerDocument.defaultView;
    if (!view) return;
    const sizes = (this.#sizes ??= new view.ResizeObserver(() => this.invalidate()));
    this.#mutations.observe(this.layer, { subtree: true, childList: true, attributes: true });
    const present = new Set(children);
    for (const child of this.#observed) {
      if (present.has(child)) continue;
      this.#observed.delete(child);
      sizes.unobserve(child);
    }
    for (const child of children) {
      if (this.#observed.has(child)) continue;
      this.#observed.add(child);
      sizes.observe(child, { box: 'border-box' });
    }
  }

  /** Uses client rects, because only they work for SVG and include a child's own transform. */
  #measure(children: Element[]): void {
    const world = this.slot.parentElement!;
    const { transform } = world.style;
    if (straighten(world)) {
      const origin = world.getBoundingClientRect();
      for (const child of children) {
        if (lacksPicture(child)) continue;
        const { x, y, width, height } = child.getBoundingClientRect();
        const box = [x - origin.x, y - origin.y, width, height].map(toLayoutUnits) as Rect;
        this.#boxes.set(child, box[2] && box[3] ? box : null);
      }
    }
    world.style.transform = transform;
  }
}
