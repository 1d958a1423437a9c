// Measures elements in an HTML layer. Client rects are used, because only they work for SVG and
// include an element's own transform.
import type { Rect } from '../math/types.js';

/** The test offset in `straighten`. It is large, so that rounding in client rects hardly matters. */
const YARDSTICK = 1000;

/** Rounds to layout's unit, 1/64 pixel, which removes the 32-bit float error of client rects. */
const toLayoutUnits = (value: number): number => Math.round(value * 64) / 64 + 0;

/**
 * Gives `world` the inverse of its ancestors' CSS transforms, so that client rects inside it are in
 * world units. Returns the factor by which they scale, which is 0 if there is no inverse.
 */
function straighten(world: HTMLElement): number {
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
  if (Number.isNaN(inverse.a)) return 0;
  world.style.transform = `${inverse}`;
  return 1 / Math.hypot(inverse.a, inverse.b);
}

/**
 * Calls `measure` with a function that converts a client rect to world units, and with the page's
 * own scale. Returns null if the layer is not displayed, or is scaled to nothing.
 */
export function inWorldUnits<Result>(
  world: HTMLElement,
  measure: (toWorld: (rect: DOMRect) => Rect, scale: number) => Result,
): Result | null {
  const { transform } = world.style;
  const scale = straighten(world);
  const origin = world.getBoundingClientRect();
  const toWorld = ({ x, y, width, height }: DOMRect): Rect =>
    [x - origin.x, y - origin.y, width, height].map(toLayoutUnits) as Rect;
  const result = scale ? measure(toWorld, scale) : null;
  world.style.transform = transform;
  return result;
}

/** The client rects of a node. A wrapper with no size of its own stands for its children. */
export function rectsOf(node: Node): DOMRect[] {
  const isText = node.nodeType === Node.TEXT_NODE;
  if (isText ? !node.textContent!.trim() : node.nodeType !== Node.ELEMENT_NODE) return [];
  const range = isText && node.ownerDocument!.createRange();
  if (range) range.selectNode(node);
  const rect = (range || (node as Element)).getBoundingClientRect();
  if (rect.width && rect.height) return [rect];
  if (isText) return [];
  // A closed accordion has no size either, but clips its children.
  const { display, overflow } = getComputedStyle(node as Element);
  if (display === 'none' || (display !== 'contents' && overflow !== 'visible')) return [];
  const { shadowRoot } = node as Element;
  const children = (node as Partial<HTMLSlotElement>).assignedNodes?.({ flatten: true });
  return [...(children ?? (shadowRoot ?? node).childNodes)].flatMap(rectsOf);
}

/** The client rect of an image map's area, which has no box of its own. */
function rectOfArea(area: HTMLAreaElement): DOMRect[] {
  const root = area.getRootNode() as Document;
  const name = `#${area.closest('map')?.name}`;
  const image = [...root.querySelectorAll('img')].find(({ useMap }) => useMap === name);
  if (!image?.getClientRects().length) return [];
  const box = image.getBoundingClientRect();
  let coords = area.coords
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(parseFloat);
  if (coords.length < 3 || coords.some(Number.isNaN)) return [box];
  const [x, y, radius] = coords;
  if (/^circ/i.test(area.shape)) coords = [x - radius, y - radius, x + radius, y + radius];
  const [xs, ys] = [0, 1].map((axis) => coords.filter((_, at) => at % 2 === axis));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [new DOMRect(box.x + left, box.y + top, Math.max(...xs) - left, Math.max(...ys) - top)];
}

/** Like `rectsOf`, for something to move to. That may be an area, or an anchor with no size. */
export function targetRectsOf(element: Element): DOMRect[] {
  if (element.localName === 'area') return rectOfArea(element as HTMLAreaElement);
  const rects = rectsOf(element);
  return rects.length ? rects : [...element.getClientRects()];
}
