// Finds where the elements that a page passes to `fit` and `reveal` lie in the world.
import type { Piece } from '../camera/framing/piece.js';
import type { Context } from '../camera/stages.js';
import { refuse } from '../options/kind.js';
import type { Bounds } from '../options/shape.js';
import { CONTENT, PIECE, roleOf } from './base/keys.js';
import { viewportOf } from './base/viewport-of.js';
import type { CameraMarker } from './camera-marker.js';
import type { ContentBox } from './content-box.js';

/** What `fit` and `reveal` take: bounds, or markers and elements in HTML layers. */
export type FitTarget = Bounds | Element | ArrayLike<Element>;

/** A marker, or an HTML layer. */
type Holder = CameraMarker | { [CONTENT]: ContentBox };

const isElement = (value: unknown): value is Element =>
  (value as Node | null)?.nodeType === Node.ELEMENT_NODE;

/** Returns the elements that a target names, or null if it is bounds. */
export function elementsIn(target: FitTarget): unknown[] | null {
  if (isElement(target)) return [target];
  const list = target as ArrayLike<unknown> & { item?: unknown };
  if (typeof list?.item === 'function' && !list.length)
    refuse(TypeError, 'target: the list is empty.');
  return isElement(list?.[0]) ? Array.from(list) : null;
}

/** Returns the viewport's marker or HTML layer that holds an element, through any shadow roots. */
export function holderOf(element: Element, viewport: Element): Holder | null {
  const isHolder = roleOf(element) === 'marker' || CONTENT in element;
  if (isHolder && viewportOf(element) === viewport) return element as CameraMarker;
  const parent =
    element.assignedSlot ??
    element.parentElement ??
    (element.parentNode as ShadowRoot | null)?.host;
  return isElement(parent) ? holderOf(parent, viewport) : null;
}

/** Returns null if the element has no box. `scale` is the CSS pixels in one of the camera's. */
export function pieceOf(
  element: Element,
  holder: Holder,
  context: Context,
  scale: number,
): Piece | null {
  return CONTENT in holder
    ? holder[CONTENT].pieceOf(element, context)
    : holder[PIECE](element, context, scale);
}

export function readElements(
  elements: unknown[],
  viewport: Element,
  context: Context,
  scale: number,
): Piece[] {
  return elements.map((element, index) => {
    const name = elements.length > 1 ? `target[${index}]` : 'target';
    if (!isElement(element))
      return refuse(TypeError, `${name} is not an element, as the first is.`);
    const tag = `<${element.localName}${element.id && ` id="${element.id}"`}>`;
    const holder =
      holderOf(element, viewport) ??
      refuse(
        TypeError,
        `${name}: ${tag} is not a marker of this viewport, or in one of its HTML layers.`,
      );
    return (
      pieceOf(element, holder, context, scale) ??
      refuse(
        RangeError,
        `${name}: ${tag} has no box, because it or something around it is not displayed.`,
      )
    );
  });
}
