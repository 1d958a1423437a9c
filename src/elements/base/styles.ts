const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/**
 * Styles a shadow root, in a way that a strict Content Security Policy allows. A constructed
 * sheet belongs to one document, so call this on each connection: it may be in an iframe now.
 */
export function adoptStyles(root: ShadowRoot, css: string): void {
  const { ownerDocument } = root;
  const view = ownerDocument.defaultView;
  if (!view) return;
  const known = sheets.get(ownerDocument) ?? new Map<string, CSSStyleSheet>();
  let sheet = known.get(css);
  if (!sheet) {
    (sheet = new view.CSSStyleSheet()).replaceSync(css);
    sheets.set(ownerDocument, known.set(css, sheet));
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [sheet];
}
