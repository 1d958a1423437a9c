import type { ReactiveController } from 'lit';
import { viewportOf } from '../elements/base/viewport-of.js';
import type { Length } from '../index.js';
import { measure } from '../options/length.js';
import type { ViewportLink } from './viewport-link.js';

/** Insets shrink until a tenth of each side is free. */
const MOST_COVERED = 0.9;

function opposite(lengths: Length[], side: number): number[] {
  const [first, second] = lengths.map((length) => measure(length)(side));
  const shrink = Math.min(1, (MOST_COVERED * side) / (first + second || 1));
  return [first * shrink, second * shrink];
}

/**
 * Gives a widget the viewport's `inset` as its margin, so that whichever corner CSS puts it in is
 * one of the free part. The rule has a sheet of its own: the `style` attribute is the page's.
 */
export class FreeCorner implements ReactiveController {
  #sheet: CSSStyleSheet | null = null;
  #rule = '';

  constructor(readonly link: ViewportLink) {
    link.host.addController(this);
  }

  hostUpdated(): void {
    const { shadowRoot, ownerDocument } = this.link.host;
    const view = ownerDocument.defaultView;
    if (!shadowRoot || !view) return;
    // A move to another document drops the sheet.
    if (!this.#sheet || !shadowRoot.adoptedStyleSheets.includes(this.#sheet)) {
      this.#sheet = new view.CSSStyleSheet();
      this.#rule = '';
      shadowRoot.adoptedStyleSheets = [...shadowRoot.adoptedStyleSheets, this.#sheet];
    }
    const rule = this.#wantedRule();
    if (rule !== this.#rule) this.#sheet.replaceSync((this.#rule = rule));
  }

  #wantedRule(): string {
    const { host, viewport, size } = this.link;
    if (!viewport) return '';
    // Inside the page's own toolbar, it takes its place in the flow.
    if (!viewportOf(host)) return ':host { position: relative; inset: auto }';
    const { inset } = viewport;
    const [top, bottom] = opposite([inset[0], inset[2]], size[1]);
    const [right, left] = opposite([inset[1], inset[3]], size[0]);
    if (!(top || right || bottom || left)) return '';
    // Important, or the page's `* { margin: 0 }` would win.
    return `:host { margin: ${top}px ${right}px ${bottom}px ${left}px !important }`;
  }
}
