// Decides which presses and wheel events belong to the HTML inside a viewport, not to the camera.
import type { Vec2 } from '../math/types.js';

/** Marks a scrolling box of our own, which input must not take for one of the page's. */
export const SCROLL_TRAP = Symbol.for('camera-viewport.scroll-trap');

const KEEPS_PRESSES = [
  'input:not([type=button], [type=submit], [type=reset], [type=image])',
  'select',
  'textarea',
  '[draggable=true i]',
  'audio[controls]',
  'video[controls]',
].join();

const CONTROLS = 'a[href], area[href], button, input, label, summary, [role=button], [role=link]';

/** The assumed width of an overlay scroll bar, which takes no space and so can't be measured. */
const SCROLL_BAR_PIXELS = 16;

/** Whether all presses on an element are the page's, whatever the button or the number of fingers. */
export const isIgnored = (element: Element): boolean => element.hasAttribute('data-camera-ignore');

/** A dialog or a popover shows above the viewport, wherever it is in the DOM. */
export const isDialog = (element: Element): boolean => element.matches('dialog, [popover]');

/** Whether an element does something of its own on a click. */
export const isControl = (element: Element): boolean => element.matches(CONTROLS);

export function keepsPresses(element: Element): boolean {
  if (isIgnored(element)) return true;
  return element.matches(KEEPS_PRESSES) || (element as HTMLElement).isContentEditable === true;
}

/** Returns how many pixels a user could scroll a box backward and forward, along x (0) or y (1). */
function scrollDistances(box: Element, axis: number): Vec2 {
  const range = axis ? box.scrollHeight - box.clientHeight : box.scrollWidth - box.clientWidth;
  if (!range) return [0, 0];
  const { overflowX, overflowY, direction, flexDirection } = getComputedStyle(box);
  if (!/auto|scroll/.test(axis ? overflowY : overflowX)) return [0, 0];
  // A box that starts scrolled to its far end reports negative scroll positions from that end.
  const isReversed = axis
    ? flexDirection === 'column-reverse'
    : (direction === 'rtl') !== (flexDirection === 'row-reverse');
  const back = (axis ? box.scrollTop : box.scrollLeft) + (isReversed ? range : 0);
  return [back, range - back];
}

const scrollsAlong = (box: Element, axis: number): boolean =>
  scrollDistances(box, axis).some(Boolean);

/** Whether a box can still scroll in the main direction of a wheel event. */
export function takesWheel(box: Element, delta: Vec2): boolean {
  const axis = Math.abs(delta[0]) > Math.abs(delta[1]) ? 0 : 1;
  return scrollDistances(box, axis)[delta[axis] > 0 ? 1 : 0] >= 1;
}

/** Whether a key is an element's own: a field's, or that of a box which it would scroll. */
export function keepsKey(element: Element, key: string): boolean {
  const isField = keepsPresses(element) && !element.matches('[type=checkbox], [draggable]');
  return (
    isField || isIgnored(element) || (/^(Page|Home|End)/.test(key) && scrollsAlong(element, 1))
  );
}

/** Whether dragging from a press would scroll a box: by a finger in it, or by its scroll bar. */
export function startsScroll(event: PointerEvent, path: Element[]): boolean {
  if (event.pointerType === 'touch') {
    return path.some((box) => scrollsAlong(box, 0) || scrollsAlong(box, 1));
  }
  return isOnScrollBar(event, path[0] as HTMLElement);
}

function isOnScrollBar({ offsetX, offsetY }: MouseEvent, box: HTMLElement): boolean {
  const [hasAcross, hasDown] = [0, 1].map((axis) => scrollsAlong(box, axis));
  if (!hasAcross && !hasDown) return false;
  const style = getComputedStyle(box);
  const [top, right, bottom, left] = (['Top', 'Right', 'Bottom', 'Left'] as const).map((side) =>
    parseFloat(style[`border${side}Width`]),
  );
  // The offsets start inside the border, and so do these sizes. They include the scroll bars.
  const [width, height] = [box.offsetWidth - left - right, box.offsetHeight - top - bottom];
  const [barWidth, barHeight] = [width - box.clientWidth, height - box.clientHeight];
  let fromSide = width - offsetX;
  if (box.clientLeft - left >= 1) fromSide = offsetX;
  // WebKit leaves a bar on the left out of `clientLeft`, and starts its offsets outside the border.
  else if (style.direction === 'rtl') fromSide = offsetX - left;
  const isWithin = (distance: number, bar: number): boolean =>
    distance <= (bar >= 1 ? bar : SCROLL_BAR_PIXELS);
  return (
    (hasDown && isWithin(fromSide, barWidth)) ||
    (hasAcross && isWithin(height - offsetY, barHeight))
  );
}
