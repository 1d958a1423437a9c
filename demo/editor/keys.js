const STEP = 20;
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The arrow keys move the node that has the focus, and the view goes along. */
export function enableArrows(board, graph, framing) {
  function nodeMovedBy({ key, target }) {
    const node = graph.nodeAround(target);
    return key in ARROWS && (target === node?.title || target === node?.element) ? node : null;
  }

  board.addEventListener('keydown', (event) => {
    const node = nodeMovedBy(event);
    if (!node || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    node.moveTo(node.x + across * STEP, node.y + down * STEP);
    // An eased move would fall behind a held key.
    framing.reveal([node], event.repeat ? 0 : 0.2);
  });

  // A held key is one edit, however far it moves the node.
  board.addEventListener('keyup', (event) => nodeMovedBy(event) && graph.edited());
}

export function enableShortcuts({ cancel, undo }) {
  addEventListener('keydown', (event) => {
    const { key, ctrlKey, metaKey, shiftKey, target } = event;
    if (key === 'Escape') cancel();
    const isUndo = (ctrlKey || metaKey) && !shiftKey && key.toLowerCase() === 'z';
    // A text field undoes its own typing.
    if (!isUndo || target.type === 'text') return;
    event.preventDefault();
    undo();
  });
}
