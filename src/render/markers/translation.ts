/** A move by less than this fraction of a device pixel is too small to see. */
const SLIGHT = 0.25;
/** The most frames in a row for which such a small move is put off. */
const MOST_WAITS = 3;

const rounded = (css: number, steps: number): number => Math.round(css * steps) / steps;

/**
 * Builds the CSS `translate()` of a marker. It avoids needless changes, as each costs a restyle.
 */
export class Translation {
  #css = '';
  #left = NaN;
  #top = NaN;
  #waits = 0;

  /** Snaps to device pixels, so that text is sharp. In motion, snapping would look jerky. */
  atRest(left: number, top: number, pixelRatio: number): string {
    return this.exactly(rounded(left, pixelRatio), rounded(top, pixelRatio));
  }

  /** Skips moves that are too small to see. For a frame that another soon replaces. */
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
