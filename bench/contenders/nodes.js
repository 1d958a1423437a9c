// The HTML that each library is given to move.
import { SIZE } from './scene.js';

const COLUMNS = 50;

/** Labelled boxes in a grid that is larger than the view. */
export function createNodes(count) {
  return Array.from({ length: count }, (_, index) => {
    const node = Object.assign(document.createElement('div'), { textContent: `Node ${index}` });
    const [left, top] = [(index % COLUMNS) * 100, Math.floor(index / COLUMNS) * 50];
    node.style.cssText = `position: absolute; left: ${left}px; top: ${top}px; width: 80px; border: 1px solid`;
    return node;
  });
}

/** Calls `show` in every frame, with the centre and the zoom of a view that drifts over the grid. */
export function drift(show) {
  let frame = 0;
  requestAnimationFrame(function step() {
    const wave = Math.sin(++frame / 50);
    show(SIZE.width * (1 + wave / 4), SIZE.height * (0.5 + wave / 4), 1 + wave / 4);
    requestAnimationFrame(step);
  });
}
