import type { ReactiveControllerHost } from '@lit/reactive-element';

export type ControllerHost = HTMLElement & ReactiveControllerHost;

/** The window that an element is in now, which may be an iframe's; null while it is in no page. */
export function windowOf(element: Element): (Window & typeof globalThis) | null {
  return element.isConnected ? element.ownerDocument.defaultView : null;
}
