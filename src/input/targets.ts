import type { InputHost } from './host.js';

/** What an event landed on. Other slotted HTML keeps its events to itself. */
export function landedOn(event: Event, host: InputHost): 'canvas' | 'marker' | null {
  if (event.target === host.canvas()) return 'canvas';
  const path = event.composedPath();
  const roles = path.slice(0, path.indexOf(host.stage)).map(host.roleOf);
  // A viewport nested in a marker has handled the event itself.
  return roles.includes('marker') && !roles.includes('viewport') ? 'marker' : null;
}

/** `cooperative` is off in full screen, where there is no page to scroll. */
export function isCooperative(host: InputHost): boolean {
  if (!host.options().cooperative) return false;
  for (let node: Element | undefined = host.element; node;) {
    if (node.closest(':fullscreen')) return false;
    node = (node.getRootNode() as Partial<ShadowRoot>).host;
  }
  return true;
}

export function centreOf(host: InputHost): [number, number] {
  const { width, height } = host.camera().context.screen;
  return [(width * host.scale()) / 2, (height * host.scale()) / 2];
}

export function isLocked(host: InputHost): boolean {
  return !!(host.stage.getRootNode() as ShadowRoot).pointerLockElement;
}

/** A captured mouse has no place of its own, and aims at the centre. */
export function placeOf(event: MouseEvent, host: InputHost): [number, number] {
  return isLocked(host) ? centreOf(host) : host.locate(event);
}
