/** Registers an element, unless this is a server or another copy of the package came first. */
export function define(tag: string, element: CustomElementConstructor): void {
  // On a server, `customElements` is missing or is only Lit's shim.
  if (typeof document !== 'undefined' && !customElements.get(tag)) {
    customElements.define(tag, element);
  }
}
