import type { Screen } from '../camera/screen.js';
import { SCROLL_TRAP } from '../input/content.js';
import type { Vec2 } from '../math/types.js';
import { ROOM } from './base/scroll-trap.styles.js';

/** After this many milliseconds with no `scroll` event, a smooth scroll has ended. */
const IDLE_MS = 300;

/**
 * A box that the browser scrolls, in place of the page, to bring something inside it into view. It
 * rests in the middle of a huge range, and reports each scroll. Its content has to make up for the
 * offset.
 */
export class ScrollTrap {
  /** Gives the box its range. */
  readonly room: HTMLElement;
  #offset: Vec2 | null = null;
  #padding = '';
  #timer = 0;

  /** `moved` gets the new offset, and the pixels that the browser has scrolled, if it was that. */
  constructor(
    readonly box: HTMLElement,
    readonly moved: (offset: Vec2, scrolled: Vec2 | null) => void,
  ) {
    this.room = box.appendChild(document.createElement('div'));
    this.room.className = 'room';
    Object.assign(box, { [SCROLL_TRAP]: true }).addEventListener('scroll', () => this.check());
  }

  get isSet(): boolean {
    return this.#offset !== null;
  }

  /** Makes the box scrollable, and keeps what it scrolls to out from under the inset. */
  set({ width, height, free, centre }: Screen, scale: number): void {
    const [left, top] = [centre[0] - free.width / 2, centre[1] - free.height / 2];
    const sides = [top, width - left - free.width, height - top - free.height, left];
    const padding = sides.map((side) => `${side * scale}px`).join(' ');
    if (padding !== this.#padding) this.box.style.scrollPadding = this.#padding = padding;
    if (this.isSet) return;
    this.box.classList.add('set');
    this.centre();
  }

  /** Call it when the box leaves the page or loses its size, which may reset the offset. */
  unset(): void {
    if (!this.isSet) return;
    clearTimeout(this.#timer);
    this.box.classList.remove('set');
    this.#offset = null;
    this.moved([0, 0], null);
  }

  /** Reports a scroll now. The browser's event only comes with the next frame. */
  check(): void {
    const before = this.#offset;
    if (!before) return;
    const offset: Vec2 = [this.box.scrollLeft, this.box.scrollTop];
    if (offset[0] === before[0] && offset[1] === before[1]) return;
    if (!offset[0] && !offset[1]) return this.centre();
    this.moved((this.#offset = offset), [offset[0] - before[0], offset[1] - before[1]]);
    // Putting the offset back cancels a smooth scroll, so that is done seldom, and after a pause.
    clearTimeout(this.#timer);
    if (offset.every((part) => Math.abs(Math.abs(part) - ROOM) < ROOM / 8)) return;
    this.#timer = window.setTimeout(() => this.centre(), IDLE_MS);
  }

  /** Puts the offset back in the middle of the range. */
  centre(): void {
    const { box } = this;
    box.scrollTo(ROOM, ROOM);
    // In some writing directions the offsets run negative.
    box.scrollTo(box.scrollLeft || -ROOM, box.scrollTop || -ROOM);
    this.moved((this.#offset = [box.scrollLeft, box.scrollTop]), null);
  }
}
