import type { ReactiveController } from 'lit';
import { viewportOf } from '../elements/base/viewport-of.js';
import type { Length } from '../index.js';
import { measure } from '../options/length.js';
import type { ViewportLink } from './viewport-link.js';

/** Opposite insets are scaled down so that together they cover at most this share of the side. */
const MOST_COVERED = 0.9;

function opposite(lengths: Length[], side: number): number[] {
  const [first, second] = lengths.map((length) => measure(length)(side));
  const shrink = Math.min(1, (MOST_COVERED * side) / (first + second || 1));
  return [first * shrink, second * shrink];
}

/**
 * Gives a widget the viewport's `inset` as its margin, so that it stays in the uncovered area
 * whichever corner CSS puts it in. The rule has its own style sheet, because the `style` attribute
 * belongs to the page.
 */
export class InsetMargin implements ReactiveController {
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
    // A widget that is nested in the page's own HTML, such as a toolbar, stays in the normal flow.
    if (!viewportOf(host)) return ':host { position: relative; inset: auto }';
    const { inset } = viewport;
    const [top, bottom] = opposite([inset[0], inset[2]], size[1]);
    const [right, left] = opposite([inset[1], inset[3]], size[0]);
    if (!(top || right || bottom || left)) return '';
    // Without `!important`, a page's `* { margin: 0 }` would win.
    return `:host { margin: ${top}px ${right}px ${bottom}px ${left}px !important }`;
  }
}
