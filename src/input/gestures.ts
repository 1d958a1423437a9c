import { vec2 } from 'gl-matrix';
import { nearestTurn, RADIANS } from '../math/scalar.js';
import type { Vec2 } from '../math/types.js';
import { X, Y } from '../math/vectors.js';
import { type Action, type Motion, type TouchGestures, touchGestures } from './actions.js';
import { BoxZoom } from './box-zoom.js';
import type { Controls } from './controls.js';
import { Fling } from './fling.js';
import type { InputHandler } from './handler.js';
import type { InputHost } from './host.js';
import { lockedAxisOf } from './targets.js';
import { Twist } from './twist.js';

/** A press that moves less than this many pixels is a click or a tap. */
const MOUSE_SLOP = 4;
const TOUCH_SLOP = 8;
/** Fingers closer than this give no usable distance or angle. */
const SMALLEST_SPREAD = 4;
/**
 * The fingers of a pinch never lift together, so the last one can't fling for this long afterwards.
 */
const LEFTOVER_MS = 200;

/** A pointer at one instant. */
export interface Contact {
  id: number;
  touch: boolean;
  position: Vec2;
  time: number;
}

type GestureState = 'idle' | 'pressed' | 'page' | 'drag' | 'pinch';

const middleOf = (a: Vec2, b: Vec2): Vec2 => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

/**
 * Recognises taps, drags and pinches, and decides whether the camera or the page handles the
 * pointers that are down.
 */
export class Gestures implements InputHandler {
  readonly fling: Fling;
  readonly #box: BoxZoom;
  #state: GestureState = 'idle';
  /** One contact, or two in a pinch. Any others are left to the page. */
  #contacts: Contact[] = [];
  #action: Action | null = null;
  #pressedAt: Vec2 = [0, 0];
  #hasMoved = false;
  #twist = new Twist();
  #pinchEndedAt = -Infinity;
  /** Whether the present or the last press has moved the camera, or stopped its coasting. */
  usedCamera = false;
  /** Whether one-finger drags scroll the page instead of moving the camera. */
  cooperative = false;

  constructor(
    host: InputHost,
    readonly controls: Controls,
  ) {
    this.fling = new Fling(controls);
    this.#box = new BoxZoom(host, () => this.stop());
  }

  get state(): GestureState {
    return this.#state;
  }

  get touch(): TouchGestures {
    const { host } = this.controls;
    return touchGestures(host.options(), host.bindings(), this.controls.isTrackball);
  }

  /** Whether a press is moving the camera, or will once it becomes a drag. */
  get holdsCamera(): boolean {
    return this.state === 'pinch' || (this.state !== 'idle' && this.#action !== null);
  }

  /**
   * Whether the camera or the page handles the press, so that browser defaults must be prevented.
   */
  get isTaken(): boolean {
    return this.holdsCamera || this.state === 'page';
  }

  /** Whether a finger has yet to show if it pans the camera or, across `pan-axes`, scrolls the page. */
  get mayScroll(): boolean {
    const isNew = this.state === 'pressed' && this.#pinchEndedAt === -Infinity;
    const pans = isNew && this.#contacts[0].touch && this.#action === 'pan';
    return pans && lockedAxisOf(this.controls.host) !== null;
  }

  /** Returns what the camera does with a new contact, which alone would do `action`. */
  actionFor(contact: Contact, action: Action | null): Action | null {
    if (!this.#contacts.length) return action;
    const { pinch, together } = this.touch;
    return this.#makesPinch(contact) ? (pinch ? 'zoom' : (together ?? 'rotate')) : null;
  }

  get isPageDrag(): boolean {
    return this.state === 'page' && this.#hasMoved;
  }

  get isMoving(): boolean {
    return this.fling.action !== null;
  }

  advance(dt: number): void {
    this.fling.advance(dt);
  }

  /**
   * Handles a new contact. If that turns the page's press into a pinch, returns that press's id.
   */
  down(contact: Contact, action: Action | null, takenByPage: boolean): number | undefined {
    const [first] = this.#contacts;
    if (!first) {
      this.usedCamera = this.fling.isVisible;
      this.#pinchEndedAt = -Infinity;
      this.#press(contact, takenByPage ? null : action);
      if (takenByPage) this.#enter('page');
      return;
    }
    if (!this.#makesPinch(contact)) return;
    const lost = this.state === 'page' ? first.id : undefined;
    this.#contacts.push(contact);
    this.usedCamera = true;
    this.#twist = new Twist();
    this.#enter('pinch');
    this.controls.beginRun();
    const { together } = this.touch;
    if (together) this.controls.begin(together, middleOf(first.position, contact.position));
    return lost;
  }

  move(contact: Contact): void {
    const index = this.#contacts.findIndex(({ id }) => id === contact.id);
    if (index < 0) return;
    let from = this.#contacts[index].position;
    this.#contacts[index] = contact;
    const { position } = contact;
    if (this.state === 'pinch')
      return this.#pinch(from, position, this.#contacts[1 - index].position);

    this.fling.sample(contact.time, ...position);
    if (this.state !== 'drag') {
      if (this.#isNearPress(contact)) return;
      from = this.#pressedAt;
      this.#hasMoved = true;
      if (this.#startsScroll(position)) this.#action = null;
      if (!this.#action) return;
      this.usedCamera = true;
      this.#enter('drag');
      if (this.#action !== 'box-zoom') this.controls.begin(this.#action, from);
    }
    const action = this.#action;
    if (action === 'box-zoom') return this.#box.show(this.#pressedAt, position);
    const gain = this.#gain(contact);
    const dx = (position[0] - from[0]) * gain;
    const dy = (position[1] - from[1]) * gain;
    if (action && (dx || dy)) this.controls.drag(action, dx, dy, position);
  }

  /** Returns whether this ends a click or tap. */
  up(contact: Contact, canceled: boolean): boolean {
    if (!this.#contacts.some(({ id }) => id === contact.id)) return false;
    // The position in a cancelled event is unreliable.
    if (!canceled && this.state !== 'pinch') this.move(contact);
    if (this.state === 'drag' && this.#action === 'box-zoom')
      return this.#endBox(contact, canceled);
    const other = this.#contacts.find(({ id }) => id !== contact.id);
    const wasMoving = this.#isDragging || this.#pinchEndedAt > -Infinity;
    const mayFling = !canceled && contact.time - this.#pinchEndedAt > LEFTOVER_MS;
    const velocity: Vec2 = this.state === 'drag' && mayFling ? this.fling.velocity : [0, 0];
    if (other) {
      this.#press(other, this.cooperative ? null : this.touch.one);
      this.#pinchEndedAt = contact.time;
    } else {
      if (this.state === 'drag')
        this.fling.release(this.#action as Motion, velocity, this.#gain(contact));
      this.#end();
    }
    const isTap = !other && !this.#hasMoved && !this.usedCamera && !canceled;
    if (wasMoving && !canceled && !this.holdsCamera)
      this.controls.release(velocity, this.#pinchEndedAt > -Infinity);
    return isTap;
  }

  /**
   * Hands a press to the page after it began. The finger left over from a pinch stays with the
   * camera.
   */
  leaveToPage(id: number): void {
    if (this.#contacts[0]?.id !== id || this.#pinchEndedAt > -Infinity) return;
    this.#enter('page');
    this.#action = null;
  }

  /**
   * Stops moving the camera. A press may still end as a click, and a drag that the page handles
   * continues.
   */
  stop(): void {
    this.fling.stop();
    if (this.state === 'pressed') this.#action = null;
    else if (this.state !== 'page') this.#end();
  }

  get #isDragging(): boolean {
    return this.#state === 'drag' || this.#state === 'pinch';
  }

  #enter(state: GestureState): void {
    this.#state = state;
    this.#box.hide();
    this.controls.host.showDragging(this.#isDragging);
  }

  #press(contact: Contact, action: Action | null): void {
    this.#enter('pressed');
    this.#contacts = [contact];
    this.#action = action;
    this.#pressedAt = contact.position;
    this.#hasMoved = false;
    this.fling.stop();
    this.fling.sample(contact.time, ...contact.position);
  }

  #end(): void {
    // A frame has to run for the rest event, the fling or auto-rotation.
    if (this.holdsCamera) this.controls.host.wake();
    this.#enter('idle');
    this.#contacts = [];
  }

  /** Returns whether the box has no size, which makes the press a click. */
  #endBox(contact: Contact, canceled: boolean): boolean {
    const isClick = !canceled && this.#isNearPress(contact);
    if (!canceled && !isClick) this.#box.zoom();
    this.#end();
    return isClick;
  }

  #isNearPress({ position, touch }: Contact): boolean {
    return vec2.distance(position, this.#pressedAt) < (touch ? TOUCH_SLOP : MOUSE_SLOP);
  }

  #startsScroll(position: Vec2): boolean {
    const [across, down] = position.map((part, axis) => Math.abs(part - this.#pressedAt[axis]));
    return this.mayScroll && lockedAxisOf(this.controls.host) === (across > down ? X : Y);
  }

  #makesPinch({ touch }: Contact): boolean {
    return touch && this.#contacts[0].touch && this.state !== 'pinch' && this.touch.two;
  }

  #gain({ touch }: Contact): number {
    return touch ? 1 : this.controls.host.options().mouseSensitivity;
  }

  /** One finger has moved from `from` to `to`, while the other rests at `rest`. */
  #pinch(from: Vec2, to: Vec2, rest: Vec2): void {
    const { controls, touch } = this;
    const middle = middleOf(to, rest);
    const [before, after] = [from, to].map(([x, y]) => ({
      spread: Math.hypot(x - rest[0], y - rest[1]),
      angle: Math.atan2(y - rest[1], x - rest[0]) / RADIANS,
    }));
    if (touch.together)
      controls.dragTogether(touch.together, (to[0] - from[0]) / 2, (to[1] - from[1]) / 2, middle);
    if (Math.min(before.spread, after.spread) >= SMALLEST_SPREAD) {
      const degrees = this.#twist.follow(nearestTurn(after.angle - before.angle, 0));
      if (touch.twist && degrees) controls.twist(degrees, middle);
      if (touch.pinch) controls.zoom(Math.log(after.spread / before.spread), middle, true);
    }
  }
}
