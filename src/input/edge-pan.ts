import { cloneState, copyState, createState, sameState } from '../camera/state.js';
import { clamp } from '../math/scalar.js';
import type { Vec2 } from '../math/types.js';
import type { Gestures } from './gestures.js';
import type { InputHandler } from './handler.js';
import type { InputHost } from './host.js';
import type { Hover } from './hover.js';
import { centreOf, isLocked } from './targets.js';

/** Pans while the pointer is near an edge of what `inset` leaves free. */
export class EdgePan implements InputHandler {
  /**
   * Whether the last pan moved the request. It is false at a limit, so that the camera can rest there.
   */
  isMoving = false;
  /** Whether damping may still be moving the picture after a pan. */
  #isSliding = false;
  readonly #lastShown = createState();

  constructor(
    readonly host: InputHost,
    readonly gestures: Gestures,
    readonly hover: Hover,
  ) {}

  /** Asks for a frame if there is a pan to make in it. */
  wake(): void {
    if (this.#velocity()) this.host.wake();
  }

  stop(): void {
    this.isMoving = this.#isSliding = false;
  }

  advance(dt: number): void {
    if (!dt) return;
    const velocity = this.#velocity();
    this.isMoving = false;
    if (!velocity) return;
    const { context } = this.host.camera();
    const before = cloneState(context.request);
    if (!this.#isSliding) copyState(this.#lastShown, context.shown);
    this.gestures.controls.scroll(velocity[0] * dt, velocity[1] * dt);
    this.isMoving = !sameState(before, context.request);
    this.#isSliding ||= this.isMoving;
  }

  /** Fires `pick-move` after the camera's step, because the world has moved under the pointer. */
  afterStep(): void {
    if (!this.#isSliding) return;
    const { context } = this.host.camera();
    const moved = !sameState(this.#lastShown, context.shown);
    copyState(this.#lastShown, context.shown);
    this.#isSliding = this.isMoving || context.busy;
    const pointer = moved && this.#pointer();
    if (pointer) this.host.pick('pick-move', pointer.position, pointer.event);
  }

  /** Returns the pointer if it may trigger edge panning now, and otherwise null. */
  #pointer(): Hover['last'] {
    const { host, gestures, hover } = this;
    const { edgePan, edgePanWhen, noControls } = host.options();
    if (!edgePan || noControls || isLocked(host) || gestures.holdsCamera) return null;
    const { last } = hover;
    const hovers =
      edgePanWhen === 'hover' &&
      last?.event.pointerType === 'mouse' &&
      this.#axesAt(last.position).every(({ side, offset }) => Math.abs(offset) <= side / 2);
    return hovers || gestures.isPageDrag ? last : null;
  }

  /** Returns the pan velocity in pixels per second, or null if there is no pan. */
  #velocity(): Vec2 | null {
    const pointer = this.#pointer();
    if (!pointer) return null;
    const margin = this.host.options().edgePan;
    const nearness = (distance: number): number => clamp(1 - distance / margin, 0, 1);
    const [x, y] = this.#axesAt(pointer.position).map(
      ({ side, offset }) => side * (nearness(side / 2 - offset) - nearness(side / 2 + offset)),
    );
    return x || y ? [x, y] : null;
  }

  /** For x and y: the length of the free part, and how far a position is from its middle. */
  #axesAt(position: Vec2): { side: number; offset: number }[] {
    const { host } = this;
    const { width, height } = host.camera().context.screen.free;
    const centre = centreOf(host);
    return [width, height].map((side, axis) => ({
      side: side * host.scale(),
      offset: position[axis] - centre[axis],
    }));
  }
}
