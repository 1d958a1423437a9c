/** A press that moves fewer pixels than this is a click. */
const SLACK = 5;

function dragNode(node, [grabX, grabY]) {
  const { x, y } = node;
  return {
    start: () => node.raise(),
    move: (point) => node.moveTo(x + point[0] - grabX, y + point[1] - grabY),
    end() {},
  };
}

function dragWire(wiring, node, port) {
  return {
    start: () => wiring.pull(node, port),
    move: (point) => wiring.dragTo(point),
    end: (canceled) => (canceled ? wiring.cancel() : wiring.drop()),
  };
}

/** Takes the drags that start on a node. The camera has all others, and pans at the edges. */
export function enableDragging(viewport, graph, wiring) {
  let press = null;
  let hasDragged = false;

  viewport.addEventListener('pick-down', (event) => {
    const { originalEvent, point, screen } = event.detail;
    const { target, button } = originalEvent;
    const node = graph.nodes.find(({ element }) => element.contains(target));
    if (!node || button !== 0) return;
    const drag = target.matches('.port') ? dragWire(wiring, node, target) : dragNode(node, point);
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

  viewport.addEventListener('pick-up', ({ detail: { canceled } }) => {
    if (press && hasDragged) press.drag.end(canceled);
    press = null;
  });

  // A dragged node stays under the pointer, so the release would click what it was held by.
  viewport.addEventListener('pointerdown', () => (hasDragged = false), true);
  viewport.addEventListener(
    'click',
    (event) => hasDragged && event.detail && event.stopPropagation(),
    true,
  );
}
