import { canScroll } from '../camera/scrolling.js';
import { clamp } from '../math/scalar.js';
import type { Vec2 } from '../math/types.js';
import { X, Y } from '../math/vectors.js';
import type { Motion } from './actions.js';
import { Burst } from './burst.js';
import { takesWheel } from './content.js';
import { ZOOM_NOTCH } from './controls.js';
import type { Gestures } from './gestures.js';
import type { InputHandler } from './handler.js';
import type { InputHost } from './host.js';
import type { Listeners } from './listeners.js';
import {
  isCooperative,
  isDocument,
  landedOn,
  lockedAxisOf,
  pathOf,
  positionOf,
  sizeOf,
} from './targets.js';

const PIXELS_A_NOTCH = 100;
const LINES_A_NOTCH = 3;
/** Browsers report a trackpad pinch as Ctrl and a wheel of −100 · ln(scale). */
const PINCH_PIXELS = 100;
/** A pause of this many seconds between events ends a wheel gesture. */
const PAUSE = 0.15;
/**
 * A trackpad's first event scrolls by fewer pixels than this, and a mouse wheel's notch by more.
 */
const SMALLEST_NOTCH = 40;
/** On a Mac a notch may be smaller than `SMALLEST_NOTCH`, but is a multiple of this many pixels. */
const MAC_NOTCH = 4.000244140625;

/** Safari's own event for a trackpad pinch. */
interface GestureEvent extends MouseEvent {
  scale: number;
}

/**
 * Guesses from a gesture's first event whether it is a mouse wheel's. No browser names the device.
 */
function isFromMouse({ deltaMode, deltaX, deltaY }: WheelEvent): boolean {
  if (deltaX) return false;
  return deltaMode !== 0 || Math.abs(deltaY) >= SMALLEST_NOTCH || deltaY % MAC_NOTCH === 0;
}

/** Handles wheel events, and trackpad pinches in the form that each browser reports them. */
export class Wheel implements InputHandler {
  readonly #burst = new Burst();
  /** What the last event did, and when. */
  #action: Motion | 'pinch' | null = null;
  #time = 0;
  /** When the last event was left to the page because of a limit. */
  #pageTime = -Infinity;
  #lastScale = 1;

  constructor(
    readonly host: InputHost,
    readonly gestures: Gestures,
  ) {}

  listen(listeners: Listeners): void {
    const { stage } = this.host;
    listeners.add(stage, 'wheel', (event: WheelEvent) => this.#wheel(event));
    for (const type of ['gesturestart', 'gesturechange']) {
      listeners.add(stage, type, (event: GestureEvent) => this.#gesture(event));
    }
  }

  get isMoving(): boolean {
    return this.#burst.isOn;
  }

  advance(dt: number): void {
    this.#burst.advance(dt);
  }

  stop(): void {
    this.#burst.end();
  }

  /** `anywhere` says that the event counts over the page's own HTML too. */
  #isOurs(event: Event, anywhere: boolean): boolean {
    const { wheel, noControls } = this.host.options();
    if (wheel === 'none' || noControls || event.defaultPrevented) return false;
    const target = landedOn(event, this.host);
    return target === 'html' ? anywhere : target !== null;
  }

  #wheel(event: WheelEvent): void {
    const { host } = this;
    const pinches = event.ctrlKey || event.metaKey;
    const goesOn = this.#burst.isOn && event.timeStamp - this.#time < 1000 * PAUSE;
    // A pinch over a toolbar would zoom the whole page. And a burst that the camera has begun stays
    // with the camera, whatever slides under the pointer.
    const anywhere = pinches || (goesOn && this.#action !== 'pinch');
    if (!this.#isOurs(event, anywhere)) return;
    // Read `deltaMode` first: Firefox picks the deltas' unit by whether the page has read it.
    const { deltaMode, deltaX, deltaY } = event;
    // With Shift, a mouse's one wheel scrolls sideways.
    const deltas: Vec2 = event.shiftKey && !deltaX ? [deltaY, 0] : [deltaX, deltaY];
    if (!anywhere && pathOf(event, host).some((box) => takesWheel(box, deltas))) return;
    if (!pinches && isCooperative(host)) return host.showHint(false);
    // An event that can't be cancelled belongs to a gesture that is already scrolling the page.
    if ((event.isTrusted && !event.cancelable) || !(deltaX || deltaY)) return;

    if (!pinches && !goesOn && this.#leavesToPage(event, deltas)) return;

    const last = goesOn ? this.#action : null;
    const action = pinches ? 'pinch' : this.#actionOf(event, last);
    const zooms = action === 'zoom' || action === 'pinch';
    // A sideways scroll that would do nothing here is left to the page.
    if (zooms && !deltaY) return;
    event.preventDefault();
    this.#action = action;
    this.#time = event.timeStamp;
    this.#burst.extend(PAUSE);

    const page = action === 'pan' ? sizeOf(host)[1] : PIXELS_A_NOTCH;
    const unit = [1, PIXELS_A_NOTCH / LINES_A_NOTCH, page][deltaMode] ?? 1;
    if (zooms) return this.#zoom(event, deltaY * unit);
    const { controls, holdsCamera } = this.gestures;
    if (action !== last && !holdsCamera) controls.begin(action, positionOf(event, host));
    const [dx, dy] = deltas.map((delta) => -delta * unit * host.options().mouseSensitivity);
    if (action === 'rotate' && host.bindings().turnsInPlane) controls.drag(action, dx + dy, 0);
    else controls.drag(action, dx, dy);
  }

  /** As in a scrolling box, a burst that starts by pushing against a limit or across `pan-axes` scrolls the page. */
  #leavesToPage(event: WheelEvent, deltas: Vec2): boolean {
    const { host } = this;
    const { panSensitivity, mouseSensitivity } = host.options();
    const sign = Math.sign(panSensitivity * mouseSensitivity);
    const { context } = host.camera();
    const mainAxis = Math.abs(deltas[X]) > Math.abs(deltas[Y]) ? X : Y;
    const isLocked = lockedAxisOf(host) === mainAxis && this.#actionOf(event, null) === 'pan';
    if (!isLocked && !isDocument(host)) return false;
    context.host.willMove();
    const isPages =
      event.timeStamp - this.#pageTime < 1000 * PAUSE ||
      !canScroll([deltas[X] * sign, deltas[Y] * sign], context);
    if (isPages) this.#pageTime = event.timeStamp;
    return isPages;
  }

  #actionOf(event: WheelEvent, last: Motion | 'pinch' | null): Motion {
    const { wheel } = this.host.options();
    if (wheel === 'pan' || wheel === 'rotate' || wheel === 'zoom') return wheel;
    if (last === 'pan' || last === 'zoom') return last;
    return isFromMouse(event) && !event.shiftKey ? 'zoom' : 'pan';
  }

  #zoom(event: WheelEvent, pixels: number): void {
    const { host } = this;
    const notches = (-pixels * ZOOM_NOTCH) / PIXELS_A_NOTCH;
    // A pinch sends small steps and gets its true scale; Ctrl and a real notch stay one notch.
    const limit = Math.max(ZOOM_NOTCH, Math.abs(notches));
    const amount = event.ctrlKey ? clamp(-pixels / PINCH_PIXELS, -limit, limit) : notches;
    this.gestures.controls.zoom(amount * host.options().mouseSensitivity, positionOf(event, host));
  }

  #gesture(event: GestureEvent): void {
    const { host, gestures } = this;
    if (!this.#isOurs(event, true)) return;
    event.preventDefault();
    // On a touch screen the same pinch also arrives as pointers.
    if (event.type === 'gesturechange' && gestures.state === 'idle') {
      this.#burst.extend(PAUSE);
      gestures.controls.zoom(Math.log(event.scale / this.#lastScale), host.locate(event));
    }
    this.#lastScale = event.scale;
  }
}
