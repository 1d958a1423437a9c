import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { createNodes, drift } from './nodes.js';
import { DRAG, LANDMARK_2D, LIMITS, SIZE } from './scene.js';

const mountCanvas = () =>
  select(document.body).append('canvas').attr('width', SIZE.width).attr('height', SIZE.height);

const fromOrigin = ({ width, height }) => [
  [0, 0],
  [width, height],
];

/** A given extent spares it a read of the DOM in each call. */
function createLimited() {
  const canvas = mountCanvas();
  const behavior = zoom().translateExtent(fromOrigin(LIMITS));
  const resize = (width, height) => {
    const covering = Math.max(width / LIMITS.width, height / LIMITS.height);
    behavior.extent(fromOrigin({ width, height })).scaleExtent([covering, Infinity]);
    // New extents bind only from the next change on.
    behavior.scaleBy(canvas, 1);
  };
  canvas.call(behavior);
  resize(SIZE.width, SIZE.height);
  behavior.translateTo(canvas, LIMITS.width / 2, LIMITS.height / 2);
  return { canvas, behavior, resize };
}

export function draggedFrame() {
  const { canvas, behavior } = createLimited();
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

export function limitedView() {
  const { canvas, behavior, resize } = createLimited();
  const transform = () => zoomTransform(canvas.node());
  return {
    panBy: (dx, dy) => behavior.translateBy(canvas, dx / transform().k, dy / transform().k),
    zoomBy: (factor, at) => behavior.scaleBy(canvas, factor, at),
    centerOn: (x, y) => behavior.translateTo(canvas, x, y),
    resize,
    frame() {},
    toWorld: (x, y) => transform().invert([x, y]),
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
export function mountApp(_options, onDraw) {
  const canvas = mountCanvas();
  const context = canvas.node().getContext('2d');
  const draw = ({ transform }) => {
    context.clearRect(0, 0, SIZE.width, SIZE.height);
    onDraw?.(transform.apply(LANDMARK_2D));
  };
  const behavior = zoom().on('zoom', draw);
  canvas.call(behavior);
  draw({ transform: zoomIdentity });
  return {
    keepMoving: () => void canvas.transition().duration(1e6).call(behavior.translateBy, 1e5, 0),
  };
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
