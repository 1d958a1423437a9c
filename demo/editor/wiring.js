/** How near to an input a dragged wire has to come, in pixels. */
const SNAP = 28;

/** Makes and breaks wires: by a drag, or by pressing an output and then an input. */
export class Wiring {
  /** The node whose output waits for an input, and the loose end of its wire during a drag. */
  from = null;
  end = null;

  constructor(graph, viewport, say) {
    Object.assign(this, { graph, viewport, say });
  }

  /** A click or a key on a port. */
  press(node, port) {
    const input = node.inputs.indexOf(port);
    if (input >= 0) return this.#connect(node, input);
    if (this.from === node) return this.cancel();
    this.#hold(node);
    this.say(`Choose an input for ${node.name}.`);
  }

  /** Starts a drag at a port. At an input, it takes off the wire that is there. */
  pull(node, port) {
    const input = node.inputs.indexOf(port);
    this.#hold(input < 0 ? node : node.sources[input]);
    if (input >= 0) this.graph.connect(null, node, input);
  }

  dragTo(point) {
    this.end = this.#inputNear(point)?.place ?? point;
    this.graph.changed();
  }

  drop() {
    const target = this.from && this.#inputNear(this.end);
    if (target) this.#connect(target.node, target.input);
    else this.cancel();
  }

  cancel() {
    this.#hold(null);
    this.say('');
  }

  #hold(node) {
    this.from?.output.classList.remove('waiting');
    node?.output.classList.add('waiting');
    this.from = node;
    this.end = null;
    this.graph.changed();
  }

  #connect(to, input) {
    const { from } = this;
    this.cancel();
    if (!this.graph.connect(from, to, input)) this.say('That wire would make a loop.');
    else if (from) this.say(`${from.name} feeds ${to.name}.`);
  }

  #inputNear([x, y]) {
    const [nearest] = this.graph.nodes
      .flatMap((node) =>
        node.inputs.map((port, input) => ({ node, input, place: node.placeOf(port) })),
      )
      .map((each) => ({ ...each, distance: Math.hypot(each.place[0] - x, each.place[1] - y) }))
      .sort((one, other) => one.distance - other.distance);
    return nearest?.distance < SNAP / this.viewport.pose.zoom ? nearest : null;
  }
}
