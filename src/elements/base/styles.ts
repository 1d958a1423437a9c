import type { CSSResultOrNative } from '@lit/reactive-element';

const sheets = new WeakMap<Document, Map<CSSResultOrNative, CSSStyleSheet>>();

const textOf = (style: CSSResultOrNative): string =>
  'cssText' in style ? style.cssText : [...style.cssRules].map((rule) => rule.cssText).join('');

/**
 * Styles a shadow root with constructed sheets, which a strict Content Security Policy allows. A
 * constructed sheet belongs to one document, so call this on each connection: the element may have
 * moved into an iframe.
 */
export function adoptStyles(root: ShadowRoot, styles: CSSResultOrNative[]): void {
  const { ownerDocument } = root;
  const view = ownerDocument.defaultView;
  if (!view) return;
  const known = sheets.get(ownerDocument) ?? new Map<CSSResultOrNative, CSSStyleSheet>();
  sheets.set(ownerDocument, known);
  const wanted = styles.map((style) => {
    if (style instanceof view.CSSStyleSheet) return style;
    let sheet = known.get(style);
    if (!sheet) {
      known.set(style, (sheet = new view.CSSStyleSheet()));
      sheet.replaceSync(textOf(style));
    }
    return sheet;
  });
  const missing = wanted.filter((sheet) => !root.adoptedStyleSheets.includes(sheet));
  if (missing.length) root.adoptedStyleSheets = [...missing, ...root.adoptedStyleSheets];
}
