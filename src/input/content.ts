// Decides which presses and wheel events belong to the HTML inside a viewport, not to the camera.
import type { Vec2 } from '../math/types.js';

const KEEPS_PRESSES = [
  'input:not([type=button], [type=submit], [type=reset], [type=image])',
  'select',
  'textarea',
  '[draggable=true i]',
  'audio[controls]',
  'video[controls]',
  '[data-camera-ignore]',
].join();

/**
 * The assumed width of a scroll bar. An overlay scroll bar takes no space, so it can't be measured.
 */
const SCROLL_BAR_PIXELS = 16;

export function keepsPresses(element: Element): boolean {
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

/** Whether dragging from a press would scroll a box: by a finger in it, or by its scroll bar. */
export function startsScroll(event: PointerEvent, path: Element[]): boolean {
  if (event.pointerType === 'touch') {
    return path.some((box) => scrollsAlong(box, 0) || scrollsAlong(box, 1));
  }
  const [box] = path as HTMLElement[];
  const { offsetX, offsetY } = event;
  const fromSide = box.matches(':dir(rtl)') ? offsetX : box.offsetWidth - offsetX;
  return (
    (scrollsAlong(box, 1) && fromSide <= SCROLL_BAR_PIXELS) ||
    (scrollsAlong(box, 0) && box.offsetHeight - offsetY <= SCROLL_BAR_PIXELS)
  );
}
