/** A press that moves fewer pixels than this is a click. */
const SLACK = 5;

function dragNode(graph, node, [grabX, grabY]) {
  const { x, y } = node;
  return {
    start: () => node.raise(),
    move: (point) => node.moveTo(x + point[0] - grabX, y + point[1] - grabY),
    drop: () => graph.edited(),
    cancel: () => node.moveTo(x, y),
  };
}

function dragWire(wiring, node, port) {
  return {
    start: () => wiring.pickUp(node, port),
    move: (point) => wiring.dragTo(point),
    drop: () => wiring.drop(),
    cancel: () => wiring.cancel(),
  };
}

/**
 * Takes the drags that start on a node. The camera has all others, and pans at the edges.
 * Returns a function that gives up the present drag.
 */
export function enableDragging(viewport, graph, wiring) {
  let press = null;
  let hasDragged = false;

  function cancel() {
    if (press && hasDragged) press.drag.cancel();
    press = null;
  }

  viewport.addEventListener('pick-down', (event) => {
    const { originalEvent, point, screen } = event.detail;
    const { target, button, isPrimary } = originalEvent;
    const node = graph.nodeAround(target);
    if (!node || button !== 0 || !isPrimary) return;
    const isPort = target.matches('.port');
    const drag = isPort ? dragWire(wiring, node, target) : dragNode(graph, node, point);
    press = { drag, screen };
    event.preventDefault();
  });

  // This also fires while the camera pans under a still pointer.
  viewport.addEventListener('pick-move', ({ detail: { point, screen } }) => {
    if (!press) return;
    if (!hasDragged) {
      if (Math.hypot(screen[0] - press.screen[0], screen[1] - press.screen[1]) < SLACK) return;
      hasDragged = true;
      press.drag.start();
    }
    press.drag.move(point);
  });

  viewport.addEventListener('pick-up', ({ detail: { canceled, originalEvent } }) => {
    if (canceled) return cancel();
    // Only the button that began the drag ends it.
    if (originalEvent.button > 0) return;
    if (press && hasDragged) press.drag.drop();
    press = null;
  });

  // A dragged node stays under the pointer, so the release would click what it was held by.
  viewport.addEventListener(
    'pointerdown',
    ({ isPrimary }) => isPrimary && (hasDragged = false),
    true,
  );
  viewport.addEventListener(
    'click',
    (event) => hasDragged && event.detail && event.stopPropagation(),
    true,
  );

  return cancel;
}
