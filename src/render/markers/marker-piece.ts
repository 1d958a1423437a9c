import type { Piece } from '../../camera/framing/piece.js';
import type { Context } from '../../camera/stages.js';
import { type Edges, edgesOf } from '../../math/edges.js';
import { union } from '../../math/rectangles.js';
import type { Rect, Vec3 } from '../../math/types.js';
import { createVec3, toVec3 } from '../../math/vectors.js';
import { measure } from '../../options/length.js';
import type { MarkerOptions } from './marker.js';

/** The client rects of an element, and of all that shows of what hangs out of it. */
function rectsWithin(element: Element): Rect[] {
  const own = Array.from(element.getClientRects(), ({ x, y, width, height }): Rect => [
    x,
    y,
    width,
    height,
  ]);
  const { overflow, display } = getComputedStyle(element);
  if (display === 'none' || overflow !== 'visible') return own;
  const children = [...element.children, ...(element.shadowRoot?.children ?? [])];
  return [...own, ...children.filter((child) => isShown(child, element)).flatMap(rectsWithin)];
}

/** A closed card may still have a box. The marker itself may be hidden only because it is occluded. */
function isShown(child: Element, parent: Element): boolean {
  if (child.matches('dialog, [popover], details:not([open]) > :not(summary)')) return false;
  const [own, inherited] = [child, parent].map((each) => getComputedStyle(each).visibility);
  return own === 'visible' || own === inherited;
}

/** Returns the bounds of a marker and of an element in it, in CSS pixels from the marker's anchor. */
function measureFromAnchor(marker: HTMLElement & MarkerOptions, element: Element): Edges[] {
  const { transform } = marker.style;
  marker.style.transform = 'none';
  const box = marker.getBoundingClientRect();
  const rects = [marker, element].map((each) => union(rectsWithin(each))!);
  marker.style.transform = transform;
  // `offsetWidth` is rounded, so it is only good for finding a transform around the viewport.
  const scale =
    Math.abs(box.width - marker.offsetWidth) < 1 ? 1 : box.width / marker.offsetWidth || 1;
  const [x, y] = [box.width, box.height].map((side, axis) =>
    measure(marker.anchor[axis])(side / scale),
  );
  return rects.map(([left, top, width, height]) =>
    edgesOf([(left - box.x) / scale - x, (top - box.y) / scale - y, width / scale, height / scale]),
  );
}

/**
 * Returns what has to show of a marker, for the sake of `element` in it: all of it, if the view has
 * room. Returns null if the element has no box. `scale` is the CSS pixels in one of the camera's.
 */
export function pieceOfMarker(
  marker: HTMLElement & MarkerOptions,
  element: Element,
  { screen, view }: Context,
  scale: number,
): Piece | null {
  if (!element.getClientRects().length) return null;
  const [whole, part] = measureFromAnchor(marker, element);
  const [x, y, z] = toVec3(createVec3(), marker.position);
  if (marker.scale === 'world' && !view.usesDepth) {
    const downward = view.isYUp ? -1 : 1;
    const points = [0, 2].flatMap((across) =>
      [1, 3].map((down): Vec3 => [x + whole[across], y + downward * whole[down], 0]),
    );
    return { points, radius: 0 };
  }
  const { width, height } = screen.free;
  const fits = whole[2] - whole[0] <= width * scale && whole[3] - whole[1] <= height * scale;
  return {
    points: [[x, y, z]],
    radius: 0,
    card: (fits ? whole : part).map((edge) => edge / scale) as Edges,
  };
}
