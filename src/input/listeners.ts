type Listener<E extends Event> = (event: E) => void;

/** Event listeners that are removed together. */
export class Listeners {
  #removers: (() => void)[] = [];

  add<E extends Event>(
    target: EventTarget,
    type: string,
    listener: Listener<E>,
    capture = false,
    passive = false,
  ): void {
    // By default not passive, since wheel and touch handlers keep the page from scrolling.
    const options = { passive, capture };
    target.addEventListener(type, listener as EventListener, options);
    this.#removers.push(() => target.removeEventListener(type, listener as EventListener, options));
  }

  /** Listens on the element's window in the capture phase, before the page can stop the event. */
  addToPage<E extends Event>(
    { ownerDocument }: Element,
    type: string,
    listener: Listener<E>,
  ): void {
    this.add(ownerDocument.defaultView ?? ownerDocument, type, listener, true);
  }

  removeAll(): void {
    for (const remove of this.#removers.splice(0)) remove();
  }
}
