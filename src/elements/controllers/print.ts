import type { ReactiveController } from '@lit/reactive-element';
import { Listeners } from '../../input/listeners.js';
import { type ControllerHost, windowOf } from './controller-host.js';

/** Draws the picture before printing: a viewport off screen runs no frames, but is printed too. */
export class PrintController implements ReactiveController {
  readonly #listeners = new Listeners();

  constructor(
    readonly host: ControllerHost,
    readonly paint: () => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const view = windowOf(this.host);
    if (view) this.#listeners.add(view, 'beforeprint', this.paint);
  }

  hostDisconnected(): void {
    this.#listeners.removeAll();
  }
}
