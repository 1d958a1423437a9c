import type { Piece } from '../../camera/framing/piece.js';
import type { Context } from '../../camera/stages.js';
import type { Edges } from '../../math/edges.js';
import type { Vec3 } from '../../math/types.js';
import { createVec3, toVec3 } from '../../math/vectors.js';
import { measure } from '../../options/length.js';
import { type Extent, extentOf } from './extent.js';
import type { MarkerOptions } from './marker.js';

/** The bounds of an element, from the top left of the marker that it is in. */
function extentWithin(marker: HTMLElement, element: Element): Extent {
  const [outer, inner] = [marker.getBoundingClientRect(), element.getBoundingClientRect()];
  const scale = outer.width / marker.offsetWidth || 1;
  const [left, top] = [(inner.x - outer.x) / scale, (inner.y - outer.y) / scale];
  return { left, top, right: left + inner.width / scale, bottom: top + inner.height / scale };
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
  const box = { width: marker.offsetWidth, height: marker.offsetHeight };
  const whole = extentOf(marker, box, marker.ownerDocument.createRange());
  const isInWorld = marker.scale === 'world' && !view.usesDepth;
  const fits =
    whole.right - whole.left <= screen.free.width * scale &&
    whole.bottom - whole.top <= screen.free.height * scale;
  const { left, top, right, bottom } = fits || isInWorld ? whole : extentWithin(marker, element);
  const [x, y] = [measure(marker.anchor[0])(box.width), measure(marker.anchor[1])(box.height)];
  const card: Edges = [left - x, top - y, right - x, bottom - y];
  const point = toVec3(createVec3(), marker.position);
  if (!isInWorld)
    return { points: [point], radius: 0, card: card.map((edge) => edge / scale) as Edges };
  const corner = (across: number, down: number): Vec3 => [
    point[0] + card[across],
    point[1] + card[down],
    0,
  ];
  return { points: [corner(0, 1), corner(2, 1), corner(0, 3), corner(2, 3)], radius: 0 };
}
