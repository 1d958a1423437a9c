import type { CameraViewport } from '../index.js';

// On a server there is no HTMLElement, and the classes only have to load.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/** An element that draws into the `<camera-viewport>` that it is slotted in. */
export abstract class LayerElement extends Base {
  /** @internal Null until the element is slotted in a viewport, directly or through other slots. */
  protected get viewport(): CameraViewport | null {
    for (let slot = this.assignedSlot; slot; slot = slot.assignedSlot) {
      const { host } = slot.getRootNode() as ShadowRoot;
      if (host.localName === 'camera-viewport') return host as CameraViewport;
    }
    return null;
  }

  /** @internal Outside a viewport this does nothing: joining one brings a frame anyway. */
  protected requestFrame(): void {
    this.viewport?.requestFrame();
  }
}

/** Registers an element, unless this is a server or another copy of the package came first. */
export function defineOnce(tag: string, element: CustomElementConstructor): void {
  if (typeof document !== 'undefined' && !customElements.get(tag)) {
    customElements.define(tag, element);
  }
}
