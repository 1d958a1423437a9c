import { element, field } from '../shared/dom.js';
import { KINDS, PICTURE } from './kinds.js';

/** The pictures have pixels to spare, for zooming in. */
const DETAIL = 2;

let topLevel = 0;

function createChoice(name, { options, value }, write) {
  const buttons = options.map((option) =>
    element('button', { 'aria-pressed': option === value }, option),
  );
  for (const button of buttons) {
    button.addEventListener('click', () => {
      for (const each of buttons) each.setAttribute('aria-pressed', each === button);
      write(button.textContent);
    });
  }
  return element('div', { class: 'modes', role: 'group', 'aria-label': name }, ...buttons);
}

function createInput(name, attributes, write) {
  const input = field(attributes);
  input.addEventListener('input', () => write(input.value));
  return element('label', {}, name, input);
}

/** One node: its place, its values, and its HTML in the layer. */
export class GraphNode {
  x = 0;
  y = 0;
  values = {};
  #portOffsets;

  constructor(graph, name) {
    this.graph = graph;
    this.name = name;
    this.kind = KINDS[name];
    const { inputs = [], fields = {}, tint, isResult } = this.kind;
    const port = (label) => element('button', { class: 'port', 'aria-label': label });

    this.sources = inputs.map(() => null);
    this.inputs = inputs.map((input) => port(`Input “${input}” of ${name}`));
    this.output = isResult ? null : port(`Output of ${name}`);
    this.ports = this.output ? [this.output, ...this.inputs] : this.inputs;
    // A click on a <button> gives the keys back to the viewport, but the title has to keep them.
    this.title = element(
      'div',
      { class: 'title', role: 'button', tabindex: 0, 'aria-label': `Move ${name}` },
      name,
    );
    this.remover = element('button', { class: 'remove', 'aria-label': `Remove ${name}` }, '×');
    this.picture = element('canvas', {
      width: PICTURE.width * DETAIL,
      height: PICTURE.height * DETAIL,
    });
    this.element = element(
      'div',
      { class: 'node', role: 'group', tabindex: -1, 'aria-label': name, 'data-kind': name },
      element('div', { class: 'head' }, this.title, this.remover, this.output ?? ''),
      ...inputs.map((input, index) =>
        element('div', { class: 'inlet' }, this.inputs[index], input),
      ),
      this.picture,
      element('div', { class: 'fields' }, ...Object.entries(fields).map(this.#createField)),
    );
    this.element.style.setProperty('--tint', tint);
    this.element.addEventListener('focusin', () => this.raise());

    graph.layer.append(this.element);
    // Offsets are in the layer's own pixels, which are world units at any zoom.
    this.width = this.element.offsetWidth;
    this.height = this.element.offsetHeight;
    this.#portOffsets = new Map(
      this.ports.map((each) => [
        each,
        [each.offsetLeft + each.offsetWidth / 2, each.offsetTop + each.offsetHeight / 2],
      ]),
    );
  }

  /** The world point at the middle of one of its ports. */
  placeOf(port) {
    const [across, down] = this.#portOffsets.get(port);
    return [this.x + across, this.y + down];
  }

  /** Whether it is that node, or is fed by it through any number of wires. */
  dependsOn(node) {
    return this === node || this.sources.some((source) => source?.dependsOn(node));
  }

  moveTo(x, y) {
    this.x = Math.round(x);
    this.y = Math.round(y);
    this.element.style.translate = `${this.x}px ${this.y}px`;
    this.graph.changed();
  }

  raise() {
    this.element.style.zIndex = ++topLevel;
  }

  paint() {
    const context = this.picture.getContext('2d');
    context.reset();
    context.scale(DETAIL, DETAIL);
    const pictures = this.sources.map((source) => source?.picture);
    this.kind.paint(context, this.values, pictures);
    this.inputs.forEach((port, input) => port.setAttribute('aria-pressed', !!pictures[input]));
  }

  #createField = ([name, description]) => {
    this.values[name] = description.value;
    return (description.options ? createChoice : createInput)(name, description, (value) => {
      this.values[name] = value;
      this.graph.repaint();
    });
  };
}
