/** Registers an element, unless this is a server or another copy of the package came first. */
export function define(tag: string, element: CustomElementConstructor): void {
  // On a server there is nothing to register with, or only Lit's stand-in.
  if (typeof document !== 'undefined' && !customElements.get(tag)) {
    customElements.define(tag, element);
  }
}
