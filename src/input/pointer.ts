import { type Action, dragAction } from './actions.js';
import { BrowserDefaults } from './browser-defaults.js';
import { isIgnored, startsScroll } from './content.js';
import type { Contact, Gestures } from './gestures.js';
import type { InputHandler } from './handler.js';
import type { InputHost } from './host.js';
import type { Hover } from './hover.js';
import type { Listeners } from './listeners.js';
import { PointerLock } from './pointer-lock.js';
import type { SpaceBar } from './space-bar.js';
import {
  isCooperative,
  isLocked,
  isScene,
  landedOn,
  lockedAxisOf,
  pathOf,
  positionOf,
} from './targets.js';

interface Press {
  event: PointerEvent;
  contact: Contact;
  /** Whether `pick-down` was fired for this press, so that `pick-up` must follow. */
  picked: boolean;
  /** The slotted element on which the press began, if it began on HTML content. */
  content?: Element;
  /** That element and those around it. */
  path: Element[];
}

/**
 * Whether the page has called `preventDefault()` on a press on content. A canvas doesn't count,
 * because some renderers do that for every press on theirs.
 */
function isClaimed({ event, content }: Press): boolean {
  return !!content && content.localName !== 'canvas' && event.defaultPrevented;
}

function capture(element: Element, pointerId: number): void {
  try {
    element.setPointerCapture(pointerId);
  } catch {
    // A synthetic or locked pointer can't be captured, and doesn't need to be.
  }
}

/** Turns pointer events into pick events and gestures. */
export class Pointer implements InputHandler {
  readonly #lock: PointerLock;
  readonly #defaults: BrowserDefaults;
  readonly #presses = new Map<number, Press>();
  /** The buttons that were held at the last event of a mouse or pen. */
  #buttons = 0;
  #lockedAxis: number | null = null;
  /** Events that were handled before they reached the stage. */
  readonly #handledOnWindow = new WeakSet<Event>();

  constructor(
    readonly host: InputHost,
    readonly gestures: Gestures,
    readonly space: SpaceBar,
    readonly hover: Hover,
    readonly onTap: NonNullable<InputHandler['tap']>,
  ) {
    this.#lock = new PointerLock(host, gestures.controls);
    this.#defaults = new BrowserDefaults(host, gestures);
  }

  listen(listeners: Listeners): void {
    const { host } = this;
    const on = <E extends Event>(type: string, listener: (event: E) => void): void =>
      listeners.add(host.stage, type, listener);
    on('pointerdown', (event: PointerEvent) => this.#down(event));
    this.#listenForPointer(listeners, 'pointermove', (event) => this.#move(event));
    this.#listenForPointer(listeners, 'pointerup', (event) => {
      if (this.#presses.has(event.pointerId)) this.#up(event, false);
      // An untracked release: of the last of several buttons, or of a press that began elsewhere.
      else if (isScene(landedOn(event, host))) host.pick('pick-up', host.locate(event), event);
    });
    this.#listenForPointer(listeners, 'pointercancel', (event) => this.#up(event, true));
    on('lostpointercapture', (event: PointerEvent) => {
      // A locked pointer has no position to drag with, so cancel the press.
      if (isLocked(host)) this.#up(event, true);
    });
    on('contextmenu', (event: MouseEvent) => {
      const isBound = event.button === 2 && isScene(landedOn(event, host)) && this.#action(event);
      if (isBound) event.preventDefault();
    });
    this.#defaults.listen(listeners);
  }

  configure(): void {
    const { host } = this;
    const { one, two } = this.gestures.touch;
    const scrolls = !one || isCooperative(host);
    // `manipulation` keeps the browser from zooming the page on a double tap.
    const leftToPage = host.options().doubleTap === 'none' ? 'auto' : 'manipulation';
    const locked = (this.#lockedAxis = lockedAxisOf(host));
    const leftByPan = one === 'pan' && locked !== null ? `pan-${'xy'[locked]}` : 'none';
    const action = !scrolls ? leftByPan : two ? 'pan-x pan-y' : leftToPage;
    // Set `touch-action` through a custom property, so that markers and layers inherit it.
    host.stage.style.setProperty('--_touch-action', action);
    this.#lock.update();
  }

  /** The locked axis depends on the camera's options and its rotation. */
  afterStep(): void {
    if (lockedAxisOf(this.host) !== this.#lockedAxis) this.configure();
  }

  /** Ends every press, as when the element leaves the page. */
  reset(): void {
    for (const { event } of [...this.#presses.values()]) this.#up(event, true);
  }

  /**
   * Listens on the stage. For a pointer that is down, also listens on the window, because the page
   * may capture the pointer to another element.
   */
  #listenForPointer(
    listeners: Listeners,
    type: string,
    handle: (event: PointerEvent) => void,
  ): void {
    const { host } = this;
    listeners.addToPage(host.element, type, (event: PointerEvent) => {
      if (!this.#presses.has(event.pointerId) || event.composedPath()[0] === host.canvas()) return;
      this.#handledOnWindow.add(event);
      if (type === 'pointermove') this.hover.note(event);
      handle(event);
      // No `pointerleave` may come. If the pointer is still here, `pointerover` will.
      if (type !== 'pointermove' && !event.composedPath().includes(host.element)) {
        this.hover.reset();
      }
    });
    listeners.add(host.stage, type, (event: PointerEvent) => {
      if (!this.#handledOnWindow.has(event)) handle(event);
    });
  }

  #contact(event: PointerEvent): Contact {
    if (event.pointerType !== 'touch') this.#buttons = event.buttons;
    const position = positionOf(event, this.host);
    return {
      id: event.pointerId,
      touch: event.pointerType === 'touch',
      position,
      time: event.timeStamp,
    };
  }

  #action(event: MouseEvent): Action | null {
    const { shiftKey: shift, ctrlKey: ctrl, altKey: alt, metaKey: meta } = event;
    const held = { shift, ctrl, alt, meta, space: this.space.isHeld };
    return isLocked(this.host)
      ? null
      : dragAction(this.host.options(), this.host.bindings(), event.button, held);
  }

  #actionOf({ touch }: Contact, event: PointerEvent): Action | null {
    if (!touch) return this.#action(event);
    return isCooperative(this.host) ? null : this.gestures.touch.one;
  }

  #down(event: PointerEvent): void {
    const { host, gestures } = this;
    const target = landedOn(event, host);
    const picked = isScene(target);
    const path = target === 'content' || target === 'field' ? pathOf(event, host) : [];
    const isField = target === 'field' && !path.some(isIgnored);
    // A finger on a marker or a field does nothing alone, but may be half of a pinch.
    const mayPinch = event.pointerType === 'touch' && (isField || target === 'marker');
    const isMiddleDrag = isField && event.button === 1;
    if (!picked && !mayPinch && !isMiddleDrag) return;
    this.#up(event, true);
    const contact = this.#contact(event);
    const content = path.at(0);
    const drags = isMiddleDrag || (picked && !(content && startsScroll(event, path)));
    const press: Press = { event, contact, picked, content, path };
    this.#presses.set(contact.id, press);
    const actionNow = (): Action | null => (drags ? this.#actionOf(contact, event) : null);
    const planned = { action: gestures.actionFor(contact, actionNow()) };
    const taken =
      (picked && host.pick('pick-down', contact.position, event, planned)) || isClaimed(press);
    // A listener may have removed the element.
    if (this.#presses.get(contact.id) !== press) return;

    gestures.cooperative = isCooperative(host);
    // A listener may have changed the options too.
    const action = actionNow();
    const lost = this.#presses.get(gestures.down(contact, action, taken) ?? NaN);
    if (lost) {
      lost.picked = false;
      host.pick('pick-up', lost.contact.position, event, { canceled: true });
    }
    if (action) this.space.noteDrag();
    if (content) this.#defaults.pressedOn(content);
    else if (picked) capture(host.canvas(), contact.id);
  }

  #move(event: PointerEvent): void {
    const { host } = this;
    const press = this.#presses.get(event.pointerId);
    if (!press && !isScene(landedOn(event, host))) return;
    const held = this.#buttons;
    const contact = this.#contact(event);
    if (event.isTrusted && !contact.touch) {
      // A change of buttons while the pointer is down arrives as `pointermove`. A move may also be
      // the first sign that a release was missed.
      if (press?.event.buttons && !(event.buttons & press.event.buttons)) {
        return this.#up(event, event.button < 0);
      }
      // Compare `buttons` too, because WebKit also sets `button` for one that is merely held.
      if (event.button >= 0 && held && held !== event.buttons) {
        return void host.pick(
          event.buttons > held ? 'pick-down' : 'pick-up',
          contact.position,
          event,
        );
      }
    }
    if (press) press.contact = contact;
    if (!press || press.picked) host.pick('pick-move', contact.position, event);
    if (isLocked(this.host) && !contact.touch) this.#lock.look(event);
    if (press?.content && this.gestures.state === 'pressed') this.#moveBeforeDrag(press, event);
    else this.gestures.move(contact);
  }

  /** Handles the movement of a press on content that has not become a drag yet. */
  #moveBeforeDrag(press: Press, event: PointerEvent): void {
    const { gestures } = this;
    const { contact, content } = press;
    // Check again: a framework's listeners sit at its root, so they ran after our `pointerdown`
    // one.
    if (isClaimed(press)) gestures.leaveToPage(contact.id);
    gestures.move(contact);
    // Capture only once the drag starts, since capture changes a click's target, and never take the
    // capture from another element.
    const holder = event.composedPath()[0] as Partial<Element>;
    if (gestures.state === 'drag' && !holder.hasPointerCapture?.(contact.id)) {
      capture(content!, contact.id);
    }
  }

  #up(event: PointerEvent, canceled: boolean): void {
    const { host, gestures } = this;
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    this.#presses.delete(event.pointerId);
    const contact = canceled ? press.contact : this.#contact(event);
    const wasPages = gestures.state === 'page';
    const cancelsMenu = gestures.isTaken && press.event.button === 2;
    const scrolls = event.type === 'pointercancel' && gestures.state === 'pressed';
    const tapped = gestures.up(contact, canceled);
    this.#defaults.released(event.timeStamp, cancelsMenu, !!press.content && gestures.usedCamera);
    if (scrolls && gestures.cooperative && gestures.touch.one) host.showHint(true);
    if (!press.picked) return;
    host.pick('pick-up', contact.position, event, { canceled });
    if (canceled || press.event.button !== 0) return;
    if (tapped) host.pick('pick', contact.position, event);
    if (tapped && !wasPages) this.onTap(contact.position, press.event, press.path);
    if (event.pointerType === 'mouse' && !wasPages) void this.#lock.request();
  }
}
