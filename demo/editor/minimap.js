import { ARROWS } from './keys.js';

const KEY_PIXELS = 80;

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const clampTo = ([left, top, width, height], [x, y]) => [
  clamp(x, left, left + width),
  clamp(y, top, top + height),
];

/** The point nearest to `wish` that shows a node when a view of this size is centred on it. */
function nearNode(nodes, wish, [, , viewWidth, viewHeight]) {
  const [reachX, reachY] = [viewWidth / 4, viewHeight / 4];
  const distanceTo = ([x, y]) => Math.hypot(x - wish[0], y - wish[1]);
  return nodes
    .map(({ x, y, width, height }) => [
      x - reachX,
      y - reachY,
      width + 2 * reachX,
      height + 2 * reachY,
    ])
    .map((rect) => clampTo(rect, wish))
    .sort((one, other) => distanceTo(one) - distanceTo(other))[0];
}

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

  // A drag goes on outside the minimap, where a few pixels are a long way from any node.
  function goTo(point) {
    if (!graph.bounds) return;
    board.position = nearNode(graph.nodes, clampTo(graph.bounds, point), board.camera.visibleRect);
  }

  let isPressed = false;
  minimap.addEventListener('pick-down', (event) => {
    event.preventDefault();
    isPressed = true;
    goTo(event.detail.point);
  });
  minimap.addEventListener('pick-move', ({ detail }) => {
    if (isPressed) goTo(detail.point);
  });
  minimap.addEventListener('pick-up', () => (isPressed = false));

  minimap.addEventListener('keydown', (event) => {
    if (!(event.key in ARROWS) || !graph.bounds) return;
    event.preventDefault();
    const { position, zoom } = board.camera.goal;
    const next = ARROWS[event.key].map((way, axis) => position[axis] + (way * KEY_PIXELS) / zoom);
    // The keys go in steps, so they have to be able to cross a gap between nodes.
    board.position = clampTo(graph.bounds, next);
  });
}
