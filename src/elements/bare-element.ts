import type { ReactiveController } from 'lit';

/**
 * What the classic script has in place of Lit's base class. The elements use only its controllers,
 * and a script that bundles everything can't share the other 2 kB with the page.
 */
export class ReactiveElement extends HTMLElement {
  protected static finalize(): void {}

  readonly #controllers: ReactiveController[] = [];

  addController(controller: ReactiveController): void {
    this.#controllers.push(controller);
  }

  connectedCallback(): void {
    for (const controller of this.#controllers) controller.hostConnected?.();
  }

  disconnectedCallback(): void {
    for (const controller of this.#controllers) controller.hostDisconnected?.();
  }
}
