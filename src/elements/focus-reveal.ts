import type { CameraController } from '../camera/camera-controller.js';
import { requestToReveal } from '../camera/framing/framing.js';
import type { Edges } from '../math/edges.js';
import { roleOf } from './base/keys.js';
import type { ShellController } from './controllers/shell.js';
import { holderOf, pieceOf } from './targets.js';

/** Pixels kept between the element and the edge, so that its focus ring shows too. */
const MARGIN = 16;

/** What revealing needs from a viewport. */
interface RevealHost {
  readonly element: Element;
  readonly shell: ShellController;
  readonly layout: { scale: number };
  readonly children: { layers: Element[] };
  readonly scrollableCamera: CameraController | null;
}

/** The box of a widget, in the camera's pixels. */
function edgesOf(widget: Element, { shell, layout }: RevealHost): Edges {
  const { left, top, right, bottom } = widget.getBoundingClientRect();
  const corners = [
    shell.locate({ clientX: left, clientY: top }),
    shell.locate({ clientX: right, clientY: bottom }),
  ];
  return corners.flat().map((part) => part / layout.scale) as Edges;
}

/** Moves the camera until an element in a marker or an HTML layer shows, clear of the widgets. */
export function revealForUser(element: Element, host: RevealHost): void {
  const holder = holderOf(element, host.element);
  const camera = holder && host.scrollableCamera;
  if (!holder || !camera) return;
  const { context } = camera;
  const piece = pieceOf(element, holder, context, host.layout.scale);
  if (!piece) return;
  const widgets = host.children.layers.filter((child) => roleOf(child) === 'widget');
  const obstacles = widgets.map((widget) => edgesOf(widget, host));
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
export function revealAfterTab(host: RevealHost): void {
  host.shell.stage.addEventListener('keyup', (event) => {
    // Tab with these keys has switched between windows or tabs.
    if (event.key !== 'Tab' || event.altKey || event.ctrlKey || event.metaKey) return;
    revealForUser(event.composedPath()[0] as Element, host);
  });
}
