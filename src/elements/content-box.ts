import type { Rect } from '../math/types.js';
import type { Scene } from '../render/scene.js';
import { CONTENT } from './base/keys.js';

/** Large, so that the rounding of client rects is small beside it. */
const YARDSTICK = 1000;

/** Client rects are 32-bit floats, and layout works in 64ths of a pixel. */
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

/** The box around all HTML layers of a scene and its sources, so that a minimap has the same. */
export function contentOf({ lineage }: Scene): Rect | null {
  const layers = lineage.flatMap((scene) => scene.layers as { [CONTENT]?: Rect | null }[]);
  return union(layers.map((layer) => layer[CONTENT]).filter((box) => !!box));
}

/** An image with nothing to show and no size of its own takes that of its `alt` text. */
function lacksPicture(child: Element): boolean {
  const image = child as HTMLImageElement;
  return child.localName === 'img' && !image.naturalWidth && !child.hasAttribute('height');
}

/** Transforms `world` so that it undoes all transforms around it. False if one can't be undone. */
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

/** Watches and measures the box around an HTML layer's children, from when it is first asked for. */
export class ContentBox {
  #box: Rect | null = null;
  #isStale = true;
  /** The children's last boxes. A picture that is loading, or has failed to, keeps the one it had. */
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

  /** In the world's units; null while it is empty. */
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

  /** Only client rects take in SVG and a child's own transform. */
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
