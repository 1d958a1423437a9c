import { clamp } from '../math/scalar.js';
import { type Controls, ZOOM_NOTCH } from './controls.js';
import type { Gestures } from './gestures.js';
import type { InputHost } from './host.js';
import type { Listeners } from './listeners.js';
import { centreOf, isCooperative, landedOn, placeOf } from './targets.js';

const PIXELS_A_NOTCH = 100;
const LINES_A_NOTCH = 3;
/** Browsers report a trackpad pinch as Ctrl and a wheel of −100 · ln(scale). */
const PINCH_PIXELS = 100;

/** Safari's own event for a trackpad pinch. */
interface GestureEvent extends MouseEvent {
  scale: number;
}

function onWheel(event: WheelEvent, host: InputHost, controls: Controls): void {
  const { wheel, mouseSensitivity } = host.options();
  const cooperative = isCooperative(host);
  if (cooperative && !event.ctrlKey && !event.metaKey) return host.showHint(false);
  // Read first: Firefox picks the unit by whether the page has asked for it.
  const { deltaMode } = event;
  const [, halfHeight] = centreOf(host);
  const unit = [1, PIXELS_A_NOTCH / LINES_A_NOTCH, 2 * halfHeight][deltaMode] ?? 1;
  const dx = event.deltaX * unit;
  const dy = event.deltaY * unit;
  // A sideways scroll that would do nothing here is left to the page.
  if (dy || wheel === 'pan') event.preventDefault();
  if (wheel === 'pan' && !event.ctrlKey) {
    // With Shift, a mouse's one wheel scrolls sideways.
    const [across, down] = event.shiftKey && !dx ? [dy, 0] : [dx, dy];
    return controls.pan(-across * mouseSensitivity, -down * mouseSensitivity);
  }
  const notches = (-dy * ZOOM_NOTCH) / PIXELS_A_NOTCH;
  // A pinch sends small steps and gets its true scale; Ctrl and a real notch stay one notch.
  const limit = Math.max(ZOOM_NOTCH, Math.abs(notches));
  const amount = event.ctrlKey ? clamp(-dy / PINCH_PIXELS, -limit, limit) : notches;
  if (amount) controls.zoom(amount * mouseSensitivity, placeOf(event, host));
}

/** Wheels, and trackpad pinches in every browser's form. */
export function listenToWheel(listeners: Listeners, host: InputHost, gestures: Gestures): void {
  const { controls } = gestures;
  const isOurs = (event: Event): boolean => {
    const { wheel, noControls } = host.options();
    return wheel !== 'none' && !noControls && !event.defaultPrevented && !!landedOn(event, host);
  };
  listeners.add(host.stage, 'wheel', (event: WheelEvent) => {
    if (isOurs(event)) onWheel(event, host, controls);
  });

  let lastScale = 1;
  for (const type of ['gesturestart', 'gesturechange']) {
    listeners.add(host.stage, type, (event: GestureEvent) => {
      if (!isOurs(event)) return;
      event.preventDefault();
      // On a touch screen the same pinch also arrives as pointers.
      if (type === 'gesturechange' && gestures.state === 'idle') {
        controls.zoom(Math.log(event.scale / lastScale), host.locate(event));
      }
      lastScale = event.scale;
    });
  }
}
