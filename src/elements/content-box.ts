import type { Piece } from '../camera/framing/piece.js';
import type { Context } from '../camera/stages.js';
import { union } from '../math/rectangles.js';
import type { Numbers, Rect, Vec3 } from '../math/types.js';
import { GrowthWatcher } from './growth-watcher.js';
import { inWorldUnits, rectsOf, targetRectsOf } from './measure-content.js';

/** Moves that are less than this many milliseconds apart belong to one movement. */
const PAUSE_MS = 250;
/** A device may send nothing for this many frames, since the screen may be faster than it. */
const PAUSE_STEPS = 8;
/** A script's first few moves each measure the content. More than that are an animation. */
const MEASURED_MOVES = 3;

type Layer = HTMLElement & { parallax: Numbers; parallaxOrigin: Numbers };

/**
 * Whether a child is an `<img>` with no loaded image and no `height`. Its box is only that of its
 * `alt` text, and should not be measured.
 */
function lacksPicture(child: Node): boolean {
  const image = child as HTMLImageElement;
  return image.localName === 'img' && !image.naturalWidth && !image.hasAttribute('height');
}

/**
 * Measures the box around an HTML layer's children. It starts to watch them for changes when `rect`
 * is first read.
 */
export class ContentBox {
  /** How often a child has been measured with another picture than before. */
  pictures = 0;

  #box: Rect | null = null;
  /** The natural size of each `<img>` when it was last measured. */
  readonly #naturalSizes = new WeakMap<Node, string>();
  #isStale = true;
  /** Each child's last measured box. An image that is loading or has failed keeps its old box. */
  readonly #boxes = new WeakMap<Node, Rect | null>();
  #sizes: ResizeObserver | null = null;
  readonly #observed = new Set<Element>();
  readonly #mutations = new MutationObserver(() => this.invalidate());
  readonly #growth: GrowthWatcher;
  #lastMove = { time: -Infinity, step: 0, count: 0, isHeld: false };

  /** `probe` is an element in the layer that is far larger than the layer. */
  constructor(
    readonly layer: Layer,
    readonly slot: HTMLSlotElement,
    probe: Element,
    readonly changed: () => void,
  ) {
    this.#growth = new GrowthWatcher(probe, () => this.invalidate());
    slot.addEventListener('slotchange', () => this.invalidate());
    for (const type of ['load', 'transitionend', 'animationend']) {
      layer.addEventListener(type, () => this.invalidate(), { capture: true });
    }
  }

  /** The box that the layer adds to `limits="content"`, in its own CSS pixels. */
  get rect(): Rect | null {
    const { layer } = this;
    if (layer.hidden || this.#hasParallax) return null;
    if (this.#mutations.takeRecords().length) this.#isStale = true;
    if (!this.#isStale || !layer.isConnected) return this.#box;
    this.#isStale = false;
    const children = this.slot.assignedNodes({ flatten: true });
    this.#watch(this.slot.assignedElements({ flatten: true }));
    this.#measure(children);
    return (this.#box = union(
      children.map((child) => this.#boxes.get(child)).filter((box) => !!box),
    ));
  }

  /** Returns where an element of the layer lies, or the layer's children. Null if it has no box. */
  pieceOf(element: Element, { view }: Context): Piece | null {
    const { layer, slot } = this;
    const rect = inWorldUnits(slot.parentElement!, (toWorld) =>
      union(targetRectsOf(element === layer ? slot : element).map(toWorld)),
    );
    if (!rect) return null;
    const [x, y, width, height] = rect;
    const points = [x, x + width].flatMap((across) =>
      [y, y + height].map((down): Vec3 => [across, view.isYUp ? -down : down, 0]),
    );
    const parallax = { shares: layer.parallax, origin: layer.parallaxOrigin };
    return { points, radius: 0, ...(this.#hasParallax && { parallax }) };
  }

  /**
   * No observer reports a node that a style sheet has moved, so the content is measured again at the
   * start of each movement of the camera.
   */
  noteMove({ steps, host }: Context): void {
    const last = this.#lastMove;
    const time = performance.now();
    const isHeld = host.isHeld();
    const isSoon = time - last.time < PAUSE_MS && steps - last.step <= (isHeld ? PAUSE_STEPS : 1);
    const goesOn = isSoon && isHeld === last.isHeld;
    const count = goesOn ? last.count + 1 : 0;
    this.#lastMove = { time, step: steps, count, isHeld };
    if (count < (isHeld ? 1 : MEASURED_MOVES)) this.#isStale = true;
  }

  invalidate(): void {
    if (this.#isStale) return;
    this.#isStale = true;
    this.changed();
  }

  stopWatching(): void {
    this.#sizes?.disconnect();
    this.#sizes = null;
    this.#growth.stop();
    this.#observed.clear();
    this.#mutations.disconnect();
    this.#isStale = true;
  }

  get #hasParallax(): boolean {
    return this.layer.parallax[0] !== 1 || this.layer.parallax[1] !== 1;
  }

  #watch(children: Element[]): void {
    const view = this.layer.ownerDocument.defaultView;
    if (!view) return;
    const sizes = (this.#sizes ??= new view.ResizeObserver(() => this.invalidate()));
    this.#mutations.observe(this.layer, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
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

  #notePicture(image: HTMLImageElement): void {
    const size = `${image.naturalWidth} ${image.naturalHeight}`;
    if ((this.#naturalSizes.get(image) ?? size) !== size) this.pictures++;
    this.#naturalSizes.set(image, size);
  }

  #measure(children: Node[]): void {
    const scale = inWorldUnits(this.slot.parentElement!, (toWorld, pageScale) => {
      for (const child of children) {
        if (lacksPicture(child)) continue;
        this.#boxes.set(child, union(rectsOf(child).map(toWorld)));
        if ('naturalWidth' in child) this.#notePicture(child as HTMLImageElement);
      }
      return pageScale;
    });
    this.#growth.note(scale ?? 0);
  }
}
