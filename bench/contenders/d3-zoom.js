import { select } from 'd3-selection';
import { zoom, zoomIdentity } from 'd3-zoom';
import { createNodes, drift } from './nodes.js';
import { DRAG, LIMITS, SIZE } from './scene.js';
import { drawSeries, SERIES } from './series.js';

const mountCanvas = () =>
  select(document.body).append('canvas').attr('width', SIZE.width).attr('height', SIZE.height);

const fromOrigin = ({ width, height }) => [
  [0, 0],
  [width, height],
];

/** A given extent spares it a read of the DOM in each call. */
function createLimited(limits) {
  const canvas = mountCanvas();
  const behavior = zoom().translateExtent(fromOrigin(limits)).extent(fromOrigin(SIZE));
  canvas.call(behavior);
  return { canvas, behavior };
}

export function draggedFrame() {
  const { canvas, behavior } = createLimited(LIMITS);
  behavior.translateTo(canvas, LIMITS.width / 2, LIMITS.height / 2);
  let shown;
  behavior.on('zoom', ({ transform }) => (shown = transform));
  return {
    call(index) {
      const before = shown;
      behavior.translateBy(canvas, DRAG[index], DRAG[index]);
      return shown !== before;
    },
  };
}

export function planarPicker(offset, scale) {
  const transform = zoomIdentity
    .translate(SIZE.width / 2, SIZE.height / 2)
    .scale(scale)
    .translate(-offset, -offset);
  return { pick: (x, y) => transform.invert([x, y]), project: (point) => transform.apply(point) };
}

/** Draws in the zoom event, and so needs no loop. */
export function mountApp() {
  const canvas = mountCanvas();
  const context = canvas.node().getContext('2d');
  const draw = () => context.clearRect(0, 0, SIZE.width, SIZE.height);
  const behavior = zoom().on('zoom', draw);
  canvas.call(behavior);
  draw();
  return {
    keepMoving: () => void canvas.transition().duration(1e6).call(behavior.translateBy, 1e5, 0),
  };
}

export function mountChart() {
  const { canvas, behavior } = createLimited(SERIES);
  const context = canvas.node().getContext('2d');
  behavior.on('zoom', ({ transform }) => {
    context.clearRect(0, 0, SIZE.width, SIZE.height);
    drawSeries(context, transform.invertX(0));
  });
  requestAnimationFrame(function step() {
    behavior.translateBy(canvas, -1, 0);
    requestAnimationFrame(step);
  });
}

/** Moves one element that holds the nodes, by a CSS transform. */
export function mountNodes({ count, willChange = 'auto' }) {
  const box = select(document.body)
    .append('div')
    .attr('style', `width: ${SIZE.width}px; height: ${SIZE.height}px; overflow: hidden`);
  const world = box.append('div').style('transform-origin', '0 0').style('will-change', willChange);
  world.node().append(...createNodes(count));
  const behavior = zoom().on('zoom', ({ transform: { x, y, k } }) =>
    world.style('transform', `translate(${x}px, ${y}px) scale(${k})`),
  );
  box.call(behavior);
  const middle = zoomIdentity.translate(SIZE.width / 2, SIZE.height / 2);
  return {
    keepMoving: () =>
      drift((x, y, k) => behavior.transform(box, middle.scale(k).translate(-x, -y))),
  };
}
