/** How near to a port a dragged wire has to come, in pixels. */
const SNAP = 28;

/** One end of a wire. `input` is the index of the input, or -1 at the output. */
const endAt = (node, port) => ({ node, port, input: node.inputs.indexOf(port) });
const isOutput = ({ input }) => input < 0;

/**
 * Makes and breaks wires: by a drag, or by pressing one port and then another. The graph changes
 * only when a wire is put down, so giving up halfway loses nothing.
 */
export class Wiring {
  /** The end that stays in its port while the user looks for the other. */
  fixed = null;
  /** The input that the wire was picked off, unless it is a new wire. */
  lifted = null;
  /** The world point of the other end during a drag. */
  loose = null;

  constructor(graph, viewport, say) {
    Object.assign(this, { graph, viewport, say });
  }

  /** A click or a key on a port. */
  press(node, port) {
    const end = endAt(node, port);
    if (port === this.fixed?.port) return this.cancel();
    if (port === this.lifted?.port) return this.#putDown(null);
    if (this.fixed && isOutput(end) !== isOutput(this.fixed)) return this.#putDown(end);

    this.pickUp(node, port);
    if (this.lifted) this.say('Choose another input, or this one again to remove the wire.');
    else this.say(`Choose an ${isOutput(end) ? 'input' : 'output'} for ${node.name}.`);
  }

  /** Takes the wire that is in an input, or else starts a new one. */
  pickUp(node, port) {
    const end = endAt(node, port);
    const source = node.sources[end.input];
    if (source) this.#hold(endAt(source, source.output), end);
    else this.#hold(end, null);
  }

  dragTo(point) {
    const end = this.#endNear(point);
    this.loose = end ? end.node.placeOf(end.port) : point;
    this.graph.changed();
  }

  drop() {
    this.#putDown(this.#endNear(this.loose));
  }

  cancel() {
    this.#hold(null, null);
  }

  #hold(fixed, lifted) {
    this.fixed?.port.classList.remove('waiting');
    fixed?.port.classList.add('waiting');
    Object.assign(this, { fixed, lifted, loose: null });
    this.say('');
    this.graph.changed();
  }

  /** Plugs the wire in at `end`. Without an end, the wire is thrown away. */
  #putDown(end) {
    const { graph, fixed, lifted } = this;
    this.cancel();
    const [from, to] = isOutput(fixed) ? [fixed, end] : [end, fixed];
    if (end && from.node.dependsOn(to.node)) return this.say('That wire would make a loop.');

    if (lifted) graph.connect(null, lifted.node, lifted.input);
    if (end) graph.connect(from.node, to.node, to.input);
    graph.edited();

    if (end) this.say(`${from.node.name} feeds ${to.node.name}.`);
    else if (lifted) this.say('Removed the wire.');
  }

  /** The nearest port in reach that is of the other sort than the fixed one. */
  #endNear([x, y]) {
    const distanceTo = ({ node, port }) => {
      const [portX, portY] = node.placeOf(port);
      return Math.hypot(portX - x, portY - y);
    };
    return this.graph.nodes
      .flatMap((node) => node.ports.map((port) => endAt(node, port)))
      .filter((end) => isOutput(end) !== isOutput(this.fixed))
      .filter((end) => distanceTo(end) < SNAP / this.viewport.pose.zoom)
      .sort((one, other) => distanceTo(one) - distanceTo(other))[0];
  }
}
