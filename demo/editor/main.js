import 'camera-viewport/modes/2d';
import 'camera-viewport/elements/camera-2d-layer';
import 'camera-viewport/elements/camera-html-layer';
import { element } from '../shared/dom.js';
import { mountDemo } from '../shared/shell.js';
import { enableDragging } from './dragging.js';
import { drawDots, drawFootprint, drawWires } from './drawing.js';
import { Framing } from './framing.js';
import { Graph } from './graph.js';
import { UndoHistory } from './history.js';
import { enableArrows, enableShortcuts } from './keys.js';
import { KINDS } from './kinds.js';
import { startMinimap } from './minimap.js';
import { GraphNode } from './node.js';
import { freePlace } from './placing.js';
import { Wiring } from './wiring.js';

const board = document.querySelector('#board');
const minimap = document.querySelector('#minimap');
const say = (text) => (document.querySelector('.readout').textContent = text);
const graph = new Graph(board.querySelector('camera-html-layer'));
const wiring = new Wiring(graph, board, say);
const framing = new Framing(board, minimap, graph);

function addNode(name, x, y, sources = []) {
  const node = new GraphNode(graph, name);
  node.moveTo(x, y);
  graph.add(node);
  sources.forEach((source, input) => graph.connect(source, node, input));
  return node;
}

function removeNode(node) {
  graph.remove(node);
  graph.edited();
  say(`Removed ${node.name}.`);
  board.focus({ preventScroll: true });
}

const disc = addNode('Disc', 0, 40);
const stripes = addNode('Stripes', 0, 270);
const text = addNode('Text', 0, 500);
const sky = addNode('Sky', 270, 0);
const sun = addNode('Mix', 270, 218, [disc, stripes]);
const wave = addNode('Wave', 270, 492, [text]);
addNode('Poster', 550, 150, [sky, sun, wave]);

board.querySelector('camera-2d-layer').draw = (frame) => {
  if (frame.viewport === board) drawDots(frame);
  else for (const node of graph.nodes) drawFootprint(frame, node);
  drawWires(frame, graph, wiring);
};
graph.addEventListener('change', () => board.requestFrame());

const cancelDrag = enableDragging(board, graph, wiring);
function cancel() {
  cancelDrag();
  wiring.cancel();
}

board.addEventListener('click', ({ target }) => {
  const node = graph.nodeAround(target);
  if (target.matches('.port')) return wiring.press(node, target);
  // A phone has no Escape key, so a tap on anything else also gives up a wire.
  if (wiring.fixed) cancel();
  if (target === node?.remover) removeNode(node);
});

const edits = new UndoHistory(graph);
const undoButton = document.querySelector('#undo');
const updateUndoButton = () => undoButton.setAttribute('aria-disabled', !edits.canUndo);
function undo() {
  cancel();
  if (!edits.canUndo) return;
  framing.reveal(edits.undo(), 0.3);
  updateUndoButton();
  say('Undone.');
  // The node that had the focus may be gone.
  if (document.activeElement === document.body) board.focus({ preventScroll: true });
}
graph.addEventListener('edit', updateUndoButton);
undoButton.addEventListener('click', undo);

enableArrows(board, graph, framing);
enableShortcuts({ cancel, undo });
startMinimap(minimap, board, graph);

const menu = document.querySelector('#kinds');
for (const name of Object.keys(KINDS)) {
  menu.appendChild(element('button', {}, name)).addEventListener('click', (event) => {
    menu.hidePopover();
    const others = graph.nodes;
    const node = addNode(name, 0, 0);
    node.moveTo(...freePlace(node, others, board.position));
    graph.edited();
    framing.reveal([node], 0.3);
    node.title.focus({ preventScroll: true });
    // The page around the demo would give the keys back to the viewport.
    event.stopPropagation();
  });
}

document.querySelector('#fit').addEventListener('click', () => framing.fit(0.6));

// The whole graph would be too small for a finger, so a phone starts at its result.
if (board.clientWidth < 450) board.jumpTo({ position: [570, 335], zoom: 0.58 });
else framing.fit(0);
board.jumpTo();
board.home = board.camera.goal;

mountDemo(board, [
  { attribute: 'wheel', options: ['zoom', 'pan', 'auto'] },
  { attribute: 'edge-pan', min: 0, max: 120, step: 4 },
  { attribute: 'edge-pan-when', options: ['drag', 'hover'] },
  { attribute: 'inertia', min: 0, max: 0.9, step: 0.05, initial: 0.5 },
]);
