/** The product of CSS `zoom` on an element and its ancestors. WebKit lacks `currentCSSZoom`. */
export function cssZoomOf(element: Element | undefined): number {
  if (!element) return 1;
  const { assignedSlot, parentElement } = element;
  return (
    element.currentCSSZoom ??
    (parseFloat(getComputedStyle(element).zoom) || 1) *
      cssZoomOf(
        assignedSlot ?? parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host,
      )
  );
}
