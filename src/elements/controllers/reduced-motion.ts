import type { ReactiveController } from '@lit/reactive-element';
import { Listeners } from '../../input/listeners.js';
import { type ControllerHost, windowOf } from './controller-host.js';

/** Caches `prefers-reduced-motion`, which would be slow to query in each frame. */
export class ReducedMotionController implements ReactiveController {
  isPreferred = false;
  readonly #listeners = new Listeners();

  constructor(
    readonly host: ControllerHost,
    readonly changed: () => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const query = windowOf(this.host)?.matchMedia('(prefers-reduced-motion: reduce)');
    if (!query) return;
    this.isPreferred = query.matches;
    this.#listeners.add(query, 'change', () => {
      this.isPreferred = query.matches;
      this.changed();
    });
  }

  hostDisconnected(): void {
    this.#listeners.removeAll();
  }
}
