import type { InputHost } from './host.js';

/** What an event landed on. Other slotted HTML keeps its events to itself. */
export function landedOn(event: Event, host: InputHost): 'canvas' | 'marker' | null {
  if (event.target === host.canvas()) return 'canvas';
  const path = event.composedPath() as Element[];
  const inside = path.slice(0, path.indexOf(host.stage));
  // A viewport nested in a marker has handled the event itself.
  const holds = (name: string): boolean => inside.some(({ localName }) => localName === name);
  return holds('camera-marker') && !holds('camera-viewport') ? 'marker' : null;
}

/** `cooperative` is off in full screen, where there is no page to scroll. */
export function isCooperative(host: InputHost): boolean {
  if (!host.options().cooperative) return false;
  for (let node: Element | undefined = host.element; node;) {
    if (node.closest(':fullscreen')) return false;
    // By text, which leaves the build free to shorten our own `host` members.
    node = Reflect.get(node.getRootNode(), 'host');
  }
  return true;
}

export function centreOf(host: InputHost): [number, number] {
  const { width, height } = host.camera().pipeline.view;
  return [(width * host.scale()) / 2, (height * host.scale()) / 2];
}

export function isLocked(host: InputHost): boolean {
  return !!(host.stage.getRootNode() as ShadowRoot).pointerLockElement;
}

/** A captured mouse has no place of its own, and aims at the centre. */
export function placeOf(event: MouseEvent, host: InputHost): [number, number] {
  return isLocked(host) ? centreOf(host) : host.locate(event);
}
