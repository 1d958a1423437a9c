import { type Action, dragAction } from './actions.js';
import type { Contact, Gestures } from './gestures.js';
import type { InputHost } from './host.js';
import type { Keys } from './keys.js';
import type { Listeners } from './listeners.js';
import { PointerLock } from './pointer-lock.js';
import { isCooperative, isLocked, landedOn, placeOf } from './targets.js';

interface Press {
  event: PointerEvent;
  contact: Contact;
  /** Whether the page has had a `pick-down`, and is owed a `pick-up`. */
  picked: boolean;
}

/** Turns pointer events into pick events and gestures. */
export class Pointer {
  readonly lock: PointerLock;
  readonly #presses = new Map<number, Press>();
  /** The buttons that were held at the last event of a mouse or pen. */
  #buttons = 0;

  constructor(
    readonly host: InputHost,
    readonly gestures: Gestures,
    readonly keys: Keys,
  ) {
    this.lock = new PointerLock(host, gestures.controls);
  }

  listen(listeners: Listeners): void {
    const { host } = this;
    const on = <E extends Event>(type: string, listener: (event: E) => void): void =>
      listeners.add(host.stage, type, listener);
    on('pointerdown', (event: PointerEvent) => this.#down(event));
    on('pointermove', (event: PointerEvent) => this.#move(event));
    on('pointerup', (event: PointerEvent) => {
      if (this.#presses.has(event.pointerId)) this.#up(event, false);
      // The last of several buttons, or one that was pressed elsewhere.
      else if (event.target === host.canvas()) host.pick('pick-up', host.locate(event), event);
    });
    on('pointercancel', (event: PointerEvent) => this.#up(event, true));
    on('lostpointercapture', (event: PointerEvent) => this.#up(event, true));
    on('contextmenu', (event: MouseEvent) => {
      // Ctrl and the left button, on a Mac, and a long touch open the menu too.
      const isBound =
        event.button === 2 && landedOn(event, host) === 'canvas' && this.#action(event);
      if (isBound || this.gestures.holdsCamera || this.#isPages()) event.preventDefault();
    });
    on('mousedown', (event: MouseEvent) => {
      if (event.button !== 1 || !this.gestures.holdsCamera) return;
      // Stops autoscroll, and with it the focus that a press gives.
      event.preventDefault();
      host.element.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    });
    on('touchmove', (event: TouchEvent) => {
      // Where `touch-action` lets the page scroll, these gestures still must not.
      const isTaken = this.gestures.state === 'pinch' || this.#isPages();
      if (isTaken && event.cancelable) event.preventDefault();
    });
  }

  /** Ends every press, as when the element leaves the page. */
  cancel(): void {
    for (const { event } of [...this.#presses.values()]) this.#up(event, true);
  }

  #isPages(): boolean {
    return this.gestures.state === 'page';
  }

  #contact(event: PointerEvent): Contact {
    if (event.pointerType !== 'touch') this.#buttons = event.buttons;
    const place = placeOf(event, this.host);
    return {
      id: event.pointerId,
      touch: event.pointerType === 'touch',
      place,
      time: event.timeStamp,
    };
  }

  #action(event: MouseEvent): Action | null {
    const { shiftKey: shift, ctrlKey: ctrl, altKey: alt, metaKey: meta } = event;
    const held = { shift, ctrl, alt, meta, space: this.keys.isSpaceHeld };
    return isLocked(this.host) ? null : dragAction(this.host.options(), event.button, held);
  }

  #down(event: PointerEvent): void {
    const { host, gestures } = this;
    const target = landedOn(event, host);
    const picked = target === 'canvas';
    // A finger on a marker does nothing alone, but may be half of a pinch.
    if (!picked && !(target && event.pointerType === 'touch')) return;
    this.#up(event, true);
    const contact = this.#contact(event);
    const press: Press = { event, contact, picked };
    this.#presses.set(contact.id, press);
    const taken = picked && host.pick('pick-down', contact.place, event);
    // A listener may have removed the element.
    if (this.#presses.get(contact.id) !== press) return;

    gestures.cooperative = isCooperative(host);
    const byFinger = gestures.cooperative ? null : gestures.touch.one;
    const action = !picked ? null : contact.touch ? byFinger : this.#action(event);
    const lost = this.#presses.get(gestures.down(contact, action, taken) ?? NaN);
    if (lost) {
      lost.picked = false;
      host.pick('pick-up', lost.contact.place, event, true);
    }
    try {
      if (picked) host.canvas().setPointerCapture(contact.id);
    } catch {
      // A synthetic or locked pointer can't be captured, and doesn't need to be.
    }
  }

  #move(event: PointerEvent): void {
    const { host } = this;
    const press = this.#presses.get(event.pointerId);
    if (!press && landedOn(event, host) !== 'canvas') return;
    const held = this.#buttons;
    const contact = this.#contact(event);
    if (event.isTrusted && !contact.touch) {
      // Further buttons of a pointer that is down arrive as moves. So may news of a lost release.
      if (press?.event.buttons && !(event.buttons & press.event.buttons)) {
        return this.#up(event, event.button < 0);
      }
      // WebKit also names a button that is merely held.
      if (event.button >= 0 && held && held !== event.buttons) {
        return void host.pick(event.buttons > held ? 'pick-down' : 'pick-up', contact.place, event);
      }
    }
    if (press) press.contact = contact;
    if (!press || press.picked) host.pick('pick-move', contact.place, event);
    if (isLocked(this.host) && !contact.touch) this.lock.look(event);
    this.gestures.move(contact);
  }

  #up(event: PointerEvent, canceled: boolean): void {
    const { host, gestures } = this;
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    this.#presses.delete(event.pointerId);
    const contact = canceled ? press.contact : this.#contact(event);
    const wasPages = this.#isPages();
    const scrolls = event.type === 'pointercancel' && gestures.state === 'pressed';
    const tapped = gestures.up(contact, canceled);
    if (scrolls && gestures.cooperative && gestures.touch.one) host.showHint(true);
    if (!press.picked) return;
    host.pick('pick-up', contact.place, event, canceled);
    if (canceled || press.event.button !== 0) return;
    if (tapped) host.pick('pick', contact.place, event);
    if (event.pointerType === 'mouse' && !wasPages) void this.lock.request();
  }
}
