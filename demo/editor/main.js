import 'camera-viewport/modes/2d';
import 'camera-viewport/elements/camera-2d-layer';
import 'camera-viewport/elements/camera-html-layer';
import { element } from '../shared/dom.js';
import { mountDemo } from '../shared/shell.js';
import { enableDragging } from './dragging.js';
import { drawDots, drawFootprint, drawWire } from './drawing.js';
import { Graph } from './graph.js';
import { KINDS } from './kinds.js';
import { startMinimap } from './minimap.js';
import { GraphNode } from './node.js';
import { Wiring } from './wiring.js';

const board = document.querySelector('#board');
const layer = board.querySelector('camera-html-layer');
const say = (text) => (document.querySelector('.readout').textContent = text);
const graph = new Graph();
const wiring = new Wiring(graph, board, say);

function addNode(name, x, y, sources = []) {
  const node = new GraphNode(graph, layer, name);
  node.moveTo(x, y);
  graph.add(node);
  sources.forEach((source, input) => graph.connect(source, node, input));
  node.element.addEventListener('click', ({ target }) => {
    if (target.matches('.port')) wiring.press(node, target);
  });
  node.remover.addEventListener('click', () => {
    wiring.cancel();
    graph.remove(node);
    node.element.remove();
    board.focus();
  });
  return node;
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

  for (const { from, to, input } of graph.wires) {
    const ends = [from.placeOf(from.output), to.placeOf(to.inputs[input])];
    drawWire(frame, ends, [from.kind.tint, to.kind.tint]);
  }
  const { from, end } = wiring;
  if (from && end) drawWire(frame, [from.placeOf(from.output), end], [from.kind.tint, '#fff']);
};
graph.addEventListener('change', () => board.requestFrame());

enableDragging(board, graph, wiring);
startMinimap(document.querySelector('#minimap'), board, graph);
addEventListener('keydown', ({ key }) => key === 'Escape' && wiring.cancel());

const menu = document.querySelector('#kinds');
for (const name of Object.keys(KINDS)) {
  menu.appendChild(element('button', {}, name)).addEventListener('click', () => {
    menu.hidePopover();
    const [x, y] = board.position;
    // Staggered, so that one new node doesn't hide the last.
    const shift = (graph.nodes.length % 4) * 20;
    addNode(name, x - 120 + shift, y - 130 + shift).title.focus();
  });
}

const fit = (duration) => graph.bounds && board.fit(graph.bounds, { padding: 44, duration });
document.querySelector('#fit').addEventListener('click', () => fit(0.6));

// The whole graph would be too small for a finger, so a phone starts at its result.
if (board.clientWidth < 450) board.jumpTo({ position: [570, 335], zoom: 0.58 });
else fit(0);
board.jumpTo();
board.home = board.camera.goal;

mountDemo(board, [
  { attribute: 'wheel', options: ['zoom', 'pan', 'auto'] },
  { attribute: 'edge-pan', min: 0, max: 120, step: 4 },
  { attribute: 'edge-pan-when', options: ['drag', 'hover'] },
  { attribute: 'inertia', min: 0, max: 0.9, step: 0.05, initial: 0.5 },
]);
