// What the 2D layer draws, in world units. The minimap borrows it.

const DOT_SPACING = 40;
/** Dots that are closer than this on screen, in pixels, are thinned out. */
const LEAST_DOT_GAP = 22;

export function drawDots({ context, camera, visibleRect: [left, top, width, height] }) {
  const { zoom } = camera.pose;
  const spacing = DOT_SPACING * 2 ** Math.ceil(Math.log2(LEAST_DOT_GAP / DOT_SPACING / zoom));
  const first = (start) => Math.floor(start / spacing) * spacing;
  const size = 2 / zoom;
  context.fillStyle = '#2d3549';
  for (let x = first(left); x < left + width + size; x += spacing) {
    for (let y = first(top); y < top + height + size; y += spacing) {
      context.fillRect(x - size / 2, y - size / 2, size, size);
    }
  }
}

/** `ends` are an output's and an input's world points, and `tints` their colours. */
function drawWire({ context, camera }, ends, tints) {
  const [[x0, y0], [x1, y1]] = ends;
  const reach = Math.max(50, Math.abs(x1 - x0) / 2);
  context.strokeStyle = context.createLinearGradient(x0, y0, x1, y1);
  tints.forEach((tint, end) => context.strokeStyle.addColorStop(end, tint));
  context.lineWidth = Math.max(3, 1.25 / camera.pose.zoom);
  context.lineCap = 'round';
  context.beginPath();
  context.moveTo(x0, y0);
  context.bezierCurveTo(x0 + reach, y0, x1 - reach, y1, x1, y1);
  context.stroke();
}

export function drawWires(frame, graph, { fixed, lifted, loose }) {
  for (const { from, to, input } of graph.wires) {
    const ends = [from.placeOf(from.output), to.placeOf(to.inputs[input])];
    // A wire that has been picked up stays faintly in the place that it would go back to.
    frame.context.globalAlpha = to.inputs[input] === lifted?.port ? 0.25 : 1;
    drawWire(frame, ends, [from.kind.tint, to.kind.tint]);
  }
  frame.context.globalAlpha = 1;

  if (!loose) return;
  const { node, port } = fixed;
  if (port === node.output) drawWire(frame, [node.placeOf(port), loose], [node.kind.tint, '#fff']);
  else drawWire(frame, [loose, node.placeOf(port)], ['#fff', node.kind.tint]);
}

/** Stands in for a node's HTML, which can show in one viewport only. */
export function drawFootprint({ context }, { x, y, width, height, kind }) {
  context.fillStyle = '#39425a';
  context.fillRect(x, y, width, height);
  context.fillStyle = kind.tint;
  context.fillRect(x, y, width, 36);
}
