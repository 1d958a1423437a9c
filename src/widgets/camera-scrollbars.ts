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

/** The pointer's place in the element that gets the event, and that element's size, along an axis. */
const offsetOf = (event: MouseEvent, axis: number): number =>
  axis ? event.offsetY : event.offsetX;
const sizeOf = (element: HTMLElement, axis: number): number =>
  axis ? element.offsetHeight : element.offsetWidth;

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
  /** The pointer that holds a thumb, and where on the track and in the range its drag began. */
  #drag: { id: number; from: number; offset: number } | null = null;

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
    const start = axis ? thumb.offsetTop : thumb.offsetLeft;
    if (event.target === thumb) {
      const border = axis ? thumb.clientTop : thumb.clientLeft;
      this.#drag = { id: event.pointerId, from: start + border + offsetOf(event, axis), offset };
      return track.setPointerCapture(event.pointerId);
    }
    const pixels = Math.sign(start - offsetOf(event, axis)) * PAGE * view;
    camera.navigate({ pan: axis ? [0, pixels] : [pixels, 0] }, 'user');
  }

  #move(event: PointerEvent, axis: number): void {
    const [drag, camera] = [this.#drag, this.#camera];
    const track = event.currentTarget as HTMLElement;
    if (drag?.id !== event.pointerId || !camera || event.target !== track) return;
    const { context } = camera;
    const { offset, length } = scrollRangesOf(context.eased, context)[axis];
    const play = sizeOf(track, axis) - sizeOf(track.firstElementChild as HTMLElement, axis);
    const pixels =
      drag.offset + ((offsetOf(event, axis) - drag.from) * length) / Math.max(play, 1) - offset;
    camera.requestForUser(requestToScroll(axis ? [0, pixels] : [pixels, 0], context), true);
  }

  #release({ target, currentTarget }: PointerEvent): void {
    // A finger is captured by the thumb first, which loses it to the track.
    if (target === currentTarget) this.#drag = null;
  }
}
