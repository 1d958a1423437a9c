import { Listeners } from '../input/listeners.js';

/** Under a smaller scale than this, client rects are too coarse for a final measurement. */
const EXACT_SCALE = 0.9;

/**
 * Says when to measure again in a layer that the page has scaled down, as in a dialog that grows
 * from nothing. A transform changes no size, so no ResizeObserver reports it.
 */
export class GrowthWatcher {
  readonly #listeners = new Listeners();
  #observer: IntersectionObserver | null = null;
  #probeWidth = 0;

  /** `probe` is an element in the layer that is far larger than the layer. */
  constructor(
    readonly probe: Element,
    readonly grown: () => void,
  ) {}

  /** Takes the scale under which the layer has just been measured. */
  note(scale: number): void {
    const { probe, grown } = this;
    const view = probe.ownerDocument.defaultView;
    if (scale >= EXACT_SCALE || !view) return this.stop();
    const { width } = probe.getBoundingClientRect();
    if (width !== this.#probeWidth) view.requestAnimationFrame(grown);
    this.#probeWidth = width;
    if (this.#observer) return;
    // A box with no area counts as all in view or all out of it. Once the probe has an area, only a
    // part of it is in view.
    this.#observer = new view.IntersectionObserver(grown, { threshold: [0, 1] });
    this.#observer.observe(probe);
    for (const type of ['transitionend', 'animationend'])
      this.#listeners.addToPage(probe, type, grown);
  }

  stop(): void {
    this.#observer?.disconnect();
    this.#observer = null;
    this.#listeners.removeAll();
  }
}
