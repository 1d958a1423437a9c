import { type CSSResultGroup, html, nothing } from 'lit';
import type { CameraController } from '../camera/camera-controller.js';
import { CONTROLLER } from '../camera/keys.js';
import { requestToScroll, type ScrollRange, scrollRangesOf } from '../camera/scrolling.js';
import { ROLE, type Role } from '../elements/base/keys.js';
import { clamp } from '../math/scalar.js';
import { styles } from './camera-scrollbars.styles.js';
import { InsetMargin } from './inset-margin.js';
import { ViewportLink } from './viewport-link.js';
import { Widget } from './widget.js';

/** The share of the view that a click on the track moves by. */
const PAGE = 0.9;
/** An axis that can move by fewer pixels than this has no bar. */
const LEAST_RANGE = 0.5;

/** The pointer's place along an axis, from inside the border of the element that gets the event. */
const offsetOf = (event: MouseEvent, axis: number): number =>
  axis ? event.offsetY : event.offsetX;

/**
 * Measures where an element's padding starts, and its size. `offsetTop` and its kin are rounded,
 * and half a pixel of a track may be many lines of a long document.
 */
function spanOf(element: Element, axis: number): { start: number; size: number } {
  const style = getComputedStyle(element);
  const side = axis ? 'top' : 'left';
  const [place, margin, border, size] = [
    side,
    `margin-${side}`,
    `border-${side}-width`,
    axis ? 'height' : 'width',
  ].map((name) => parseFloat(style.getPropertyValue(name)));
  return { start: place + margin + border, size };
}

/**
 * Scroll bars for a 2D view with `limits`, along the edges of the area that `inset` leaves free.
 * Each shows only while its axis can move.
 *
 * @csspart track-x - The horizontal bar.
 * @csspart track-y - The vertical bar.
 * @csspart thumb-x - The horizontal bar's thumb.
 * @csspart thumb-y - The vertical bar's thumb.
 */
export class CameraScrollbars extends Widget {
  static override styles: CSSResultGroup = styles;

  /** @internal */
  override readonly [ROLE]: Role = 'scrollbars';

  readonly #link = new ViewportLink(this);
  /** By track, the pointer that holds its thumb, and where on it and in the range the drag began. */
  readonly #drags = new WeakMap<Element, { id: number; from: number; offset: number }>();

  constructor() {
    super();
    new InsetMargin(this.#link);
  }

  /** @internal */
  protected override render(): unknown {
    const context = this.#camera?.context;
    if (!context) return nothing;
    return scrollRangesOf(context.eased, context).map((range, axis) =>
      range.length < LEAST_RANGE ? nothing : this.#renderBar(range, axis),
    );
  }

  /** The active camera, if it has a range to scroll in. */
  get #camera(): CameraController | null {
    const camera: CameraController | undefined = this.#link.viewport?.camera[CONTROLLER];
    return camera?.space.axes === 2 && camera.get('limits') && !camera.watches ? camera : null;
  }

  /** As with the browser's own bars, a screen reader and the keyboard work on the view itself. */
  #renderBar({ offset, length, view }: ScrollRange, axis: number): unknown {
    const name = 'xy'[axis];
    return html`<div
      class="track ${name}"
      part="track-${name}"
      aria-hidden="true"
      @pointerdown=${(event: PointerEvent) => this.#press(event, axis)}
      @pointermove=${(event: PointerEvent) => this.#move(event, axis)}
      @lostpointercapture=${this.#release}
    >
      <div
        class="thumb"
        part="thumb-${name}"
        .style=${`--_share: ${view / (view + length)}; --_place: ${clamp(offset / length, 0, 1)}`}
      ></div>
    </div>`;
  }

  #press(event: PointerEvent, axis: number): void {
    const camera = this.#camera;
    if (!camera || event.button) return;
    const { context } = camera;
    const track = event.currentTarget as HTMLElement;
    const thumb = track.firstElementChild as HTMLElement;
    const { offset, view } = scrollRangesOf(context.eased, context)[axis];
    const { start } = spanOf(thumb, axis);
    if (event.target === thumb) {
      this.#drags.set(track, { id: event.pointerId, from: start + offsetOf(event, axis), offset });
      return track.setPointerCapture(event.pointerId);
    }
    const pixels = Math.sign(start - offsetOf(event, axis)) * PAGE * view;
    camera.navigate({ pan: axis ? [0, pixels] : [pixels, 0] }, 'user');
  }

  #move(event: PointerEvent, axis: number): void {
    const track = event.currentTarget as HTMLElement;
    const [drag, camera] = [this.#drags.get(track), this.#camera];
    if (drag?.id !== event.pointerId || !camera || event.target !== track) return;
    const { context } = camera;
    const { offset, length } = scrollRangesOf(context.eased, context)[axis];
    const play = spanOf(track, axis).size - spanOf(track.children[0], axis).size;
    const pixels =
      drag.offset + ((offsetOf(event, axis) - drag.from) * length) / Math.max(play, 1) - offset;
    camera.requestForUser(requestToScroll(axis ? [0, pixels] : [pixels, 0], context), true);
  }

  #release({ target, currentTarget }: PointerEvent): void {
    // A finger is captured by the thumb first, which loses it to the track.
    if (target === currentTarget) this.#drags.delete(target as Element);
  }
}
