import { ARROWS } from './node.js';

const KEY_PIXELS = 80;

/** Keeps all nodes in the minimap, outlines the board's view there, and lets it move that view. */
export function startMinimap(minimap, board, graph) {
  minimap.querySelector('camera-2d-layer').draw = ({ context, camera }) => {
    context.fillStyle = '#e9ecf418';
    context.strokeStyle = '#e9ecf4';
    context.lineWidth = 1.5 / camera.pose.zoom;
    context.fillRect(...board.camera.visibleRect);
    context.strokeRect(...board.camera.visibleRect);
  };
  board.addEventListener('camera-change', () => minimap.requestFrame());

  function showAll() {
    if (graph.bounds) minimap.fit(graph.bounds, { padding: minimap.clientWidth / 12 });
  }
  graph.addEventListener('change', showAll);
  new ResizeObserver(showAll).observe(minimap);

  let isPressed = false;
  minimap.addEventListener('pick-down', (event) => {
    event.preventDefault();
    isPressed = true;
    board.position = event.detail.point;
  });
  minimap.addEventListener('pick-move', ({ detail }) => {
    if (isPressed) board.position = detail.point;
  });
  minimap.addEventListener('pick-up', () => (isPressed = false));

  minimap.addEventListener('keydown', (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    board.panBy(...ARROWS[event.key].map((way) => -way * KEY_PIXELS));
  });
}
