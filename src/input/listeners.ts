/** Event listeners that are removed together. */
export class Listeners {
  #removers: (() => void)[] = [];

  add<E extends Event>(target: EventTarget, type: string, listener: (event: E) => void): void {
    // Not passive: wheel and touch handlers keep the page from scrolling.
    target.addEventListener(type, listener as EventListener, { passive: false });
    this.#removers.push(() => target.removeEventListener(type, listener as EventListener));
  }

  removeAll(): void {
    for (const remove of this.#removers.splice(0)) remove();
  }
}
