import { requestToReveal } from '../camera/framing/framing.js';
import type { Edges } from '../math/edges.js';
import { roleOf } from './base/keys.js';
import type { Runtime } from './runtime.js';
import { holderOf, pieceOf } from './targets.js';

/** Pixels kept between the element and the edge, so that its focus ring shows too. */
const MARGIN = 16;

/** The box of a widget, in the camera's pixels. */
function edgesOf(widget: Element, { shell, layout }: Runtime): Edges {
  const { left, top, right, bottom } = widget.getBoundingClientRect();
  const corners = [
    shell.locate({ clientX: left, clientY: top }),
    shell.locate({ clientX: right, clientY: bottom }),
  ];
  return corners.flat().map((part) => part / layout.scale) as Edges;
}

/** Moves the camera until an element in a marker or an HTML layer shows, clear of the widgets. */
export function revealForUser(element: Element, runtime: Runtime): void {
  const holder = holderOf(element, runtime.element);
  const camera = holder && runtime.scrollableCamera;
  if (!holder || !camera) return;
  const { context } = camera;
  const piece = pieceOf(element, holder, context, runtime.layout.scale);
  if (!piece) return;
  const widgets = (runtime.children.layers as Element[]).filter(
    (child) => roleOf(child) === 'widget',
  );
  const obstacles = widgets.map((widget) => edgesOf(widget, runtime));
  context.host.willMove();
  const request = requestToReveal(
    [piece],
    { padding: [0, 0, 0, 0], margin: MARGIN, obstacles, zoomsOut: false },
    context,
  );
  if (request) camera.requestForUser(request);
}

/**
 * The browser scrolls only as far as the focused element's own box. When Tab is released, this also
 * shows a card that has opened since, and whatever a widget covers.
 */
export function revealAfterTab(runtime: Runtime): void {
  runtime.shell.stage.addEventListener('keyup', (event) => {
    // Tab with these keys has switched between windows or tabs.
    if (event.key !== 'Tab' || event.altKey || event.ctrlKey || event.metaKey) return;
    revealForUser(event.composedPath()[0] as Element, runtime);
  });
}
