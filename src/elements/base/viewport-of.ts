import { roleOf } from './keys.js';

/** The viewport that an element is slotted in, directly or through other slots. */
export function viewportOf<Viewport extends Element>(element: Element): Viewport | null {
  const parent = element.parentElement;
  if (parent && roleOf(parent) === 'viewport') return parent as Element as Viewport;
  for (let slot = element.assignedSlot; slot; slot = slot.assignedSlot) {
    const { host } = slot.getRootNode() as ShadowRoot;
    if (roleOf(host) === 'viewport') return host as Viewport;
  }
  return null;
}
