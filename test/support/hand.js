// Pointer events with times that the test chooses, for speeds that must not depend on the machine.
import { afterTest } from './viewport.js';

let pointers = 500;

/** A finger on a viewport's canvas. Each call takes the milliseconds since the one before. */
export function finger(viewport, clock = { now: performance.now() }) {
  const pointerId = ++pointers;
  let at;
  function send(type, place, milliseconds) {
    const [clientX, clientY] = (at = place);
    const init = {
      clientX,
      clientY,
      pointerId,
      pointerType: 'touch',
      bubbles: true,
      composed: true,
    };
    const event = new PointerEvent(type, { ...init, buttons: +(type !== 'pointerup') });
    Object.defineProperty(event, 'timeStamp', { value: (clock.now += milliseconds) });
    viewport.canvas.dispatchEvent(event);
  }
  afterTest(() => at && send('pointercancel', at, 0));
  return {
    clock,
    down: (x, y, milliseconds = 0) => send('pointerdown', [x, y], milliseconds),
    move: (x, y, milliseconds = 10) => send('pointermove', [x, y], milliseconds),
    /** By default the finger has rested before it lifts, so there is no fling. */
    up: (milliseconds = 300) => send('pointerup', at, milliseconds),
  };
}
