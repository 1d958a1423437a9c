/** A move by less than this share of a device pixel is too slight to see, */
const SLIGHT = 0.25;
/** and may wait this many frames for more to add to it. */
const MOST_WAITS = 3;

const rounded = (css: number, steps: number): number => Math.round(css * steps) / steps;

/** The CSS that moves a marker's box. The fewer frames change it, the less the browser restyles. */
export class Translation {
  #css = '';
  #left = NaN;
  #top = NaN;
  #waits = 0;

  /** Text between two pixels is blurred, but a move by whole pixels would look jerky. */
  atRest(left: number, top: number, pixelRatio: number): string {
    return this.exactly(rounded(left, pixelRatio), rounded(top, pixelRatio));
  }

  /** For a frame that another soon replaces. */
  roughly(left: number, top: number, pixelRatio: number): string {
    const move = Math.max(Math.abs(left - this.#left), Math.abs(top - this.#top));
    const canWait = move * pixelRatio < SLIGHT && this.#waits++ < MOST_WAITS;
    return canWait ? this.#css : this.exactly(left, top);
  }

  exactly(left: number, top: number): string {
    this.#left = left;
    this.#top = top;
    this.#waits = 0;
    return (this.#css = `translate(${left}px,${top}px)`);
  }
}
