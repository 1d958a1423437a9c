import { lockedScreenAxis } from '../camera/spaces/scales.js';
import type { Vec2 } from '../math/types.js';
import { isDialog, keepsPresses, SCROLL_TRAP } from './content.js';
import type { ControlsHost, InputHost } from './host.js';

/**
 * What an event landed on. Presses are handled on the `canvas` and on `content`, but not on a
 * `field` such as a text input in that content. The wheel is handled on all three and on a
 * `marker`. A trackpad pinch is handled on any other `html` too.
 */
export type Target = 'canvas' | 'content' | 'field' | 'marker' | 'html';

/** The slotted elements that an event has passed on its way to the stage, the innermost first. */
export function pathOf(event: Event, { stage }: InputHost): Element[] {
  const path = event.composedPath() as Node[];
  const isSlotted = (node: Node): node is Element =>
    node.nodeType === Node.ELEMENT_NODE && node.parentNode !== stage && !(SCROLL_TRAP in node);
  return path.slice(0, Math.max(path.indexOf(stage), 0)).filter(isSlotted);
}

/**
 * Classifies an event's target. Returns null inside a dialog or a nested viewport, which handle
 * their own events.
 */
export function landedOn(event: Event, host: InputHost): Target | null {
  if (event.target === host.canvas()) return 'canvas';
  const path = pathOf(event, host);
  const roles = path.map(host.roleOf);
  if (roles.includes('viewport') || path.some(isDialog)) return null;
  if (roles.includes('content')) return path.some(keepsPresses) ? 'field' : 'content';
  return roles.includes('marker') ? 'marker' : 'html';
}

/** Whether a pointer on this kind of target fires pick events and drags the camera. */
export const isScene = (target: Target | null): boolean =>
  target === 'canvas' || target === 'content';

/**
 * `cooperative` is off in full screen, where there is no page to scroll. Whatever element has the
 * full screen, a viewport that gets input is inside it.
 */
export function isCooperative(host: InputHost): boolean {
  return host.options().cooperative && !host.element.ownerDocument.fullscreenElement;
}

/** Whether the view scrolls as a document does. */
export function isDocument(host: InputHost): boolean {
  return host.options().wheel === 'pan' && !!host.bindings().scrolls;
}

/** The axis of the screen along which `pan-axes` leaves fingers, keys and the wheel to the page. */
export function lockedAxisOf(host: ControlsHost): number | null {
  const { options, goal } = host.camera().context;
  return lockedScreenAxis(options, goal.yaw);
}

export function sizeOf(host: InputHost): Vec2 {
  const { width, height } = host.camera().context.screen;
  return [width * host.scale(), height * host.scale()];
}

/** The middle of what `inset` leaves free. */
export function centreOf(host: InputHost): Vec2 {
  const [x, y] = host.camera().context.screen.centre;
  return [x * host.scale(), y * host.scale()];
}

export function isLocked(host: InputHost): boolean {
  return !!(host.stage.getRootNode() as ShadowRoot).pointerLockElement;
}

/** Returns an event's position. A locked pointer has none, so it counts as being at the centre. */
export function positionOf(event: MouseEvent, host: InputHost): Vec2 {
  return isLocked(host) ? centreOf(host) : host.locate(event);
}
