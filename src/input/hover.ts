import type { Vec2 } from '../math/types.js';
import type { InputHandler } from './handler.js';
import type { InputHost } from './host.js';
import type { Listeners } from './listeners.js';
import { centreOf, isLocked, sizeOf } from './targets.js';

/**
 * Tracks the pointer's last position: over any part of the viewport, or outside it during a drag.
 */
export class Hover implements InputHandler {
  last: { event: PointerEvent; position: Vec2 } | null = null;

  constructor(
    readonly host: InputHost,
    readonly moved: () => void,
  ) {}

  /** The pointer's position while it is over the canvas, and otherwise null. */
  get position(): Vec2 | null {
    const { host, last } = this;
    if (isLocked(host)) return centreOf(host);
    if (!last) return null;
    const [x, y] = last.position;
    const [width, height] = sizeOf(host);
    return x >= 0 && y >= 0 && x <= width && y <= height ? [x, y] : null;
  }

  listen(listeners: Listeners): void {
    const { stage, element } = this.host;
    for (const type of ['pointerover', 'pointerdown', 'pointermove']) {
      listeners.add(stage, type, (event: PointerEvent) => this.note(event), true);
    }
    listeners.add(element, 'pointerleave', (event: PointerEvent) => {
      if (event.pointerId === this.last?.event.pointerId) this.reset();
    });
  }

  note(event: PointerEvent): void {
    if (event.pointerType === 'touch' && !event.isPrimary) return;
    this.last = { event, position: this.host.locate(event) };
    this.moved();
  }

  reset(): void {
    this.last = null;
  }
}
