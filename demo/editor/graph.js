/** Nodes, and the wires between them. A node's `sources` holds what feeds each of its inputs. */
export class Graph extends EventTarget {
  nodes = [];

  constructor(layer) {
    super();
    this.layer = layer;
  }

  add(node) {
    this.setNodes([...this.nodes, node]);
  }

  remove(node) {
    for (const { to, input } of this.wires.filter(({ from }) => from === node)) {
      to.sources[input] = null;
    }
    this.setNodes(this.nodes.filter((each) => each !== node));
  }

  /** Makes the layer hold these nodes. One that comes back gets its old place in the Tab order. */
  setNodes(nodes) {
    for (const node of this.nodes) if (!nodes.includes(node)) node.element.remove();
    nodes.forEach(({ element }, index) => {
      if (!element.isConnected)
        this.layer.insertBefore(element, this.layer.children[index] ?? null);
    });
    this.nodes = nodes;
    this.repaint();
  }

  /** The node that an element is part of, if any. */
  nodeAround(part) {
    return this.nodes.find(({ element }) => element.contains(part));
  }

  get wires() {
    return this.nodes.flatMap((to) =>
      to.sources.flatMap((from, input) => (from ? [{ from, to, input }] : [])),
    );
  }

  /** The rect around all nodes, or null without any. */
  get bounds() {
    if (!this.nodes.length) return null;
    const left = Math.min(...this.nodes.map(({ x }) => x));
    const top = Math.min(...this.nodes.map(({ y }) => y));
    const right = Math.max(...this.nodes.map(({ x, width }) => x + width));
    const bottom = Math.max(...this.nodes.map(({ y, height }) => y + height));
    return [left, top, right - left, bottom - top];
  }

  /** Feeds an input from a node, or from nothing. */
  connect(from, to, input) {
    to.sources[input] = from;
    this.repaint();
  }

  /** Paints each node after those that feed it. */
  repaint() {
    const painted = new Set();
    const paint = (node) => {
      if (!node || painted.has(node)) return;
      painted.add(node);
      node.sources.forEach(paint);
      node.paint();
    };
    this.nodes.forEach(paint);
    this.changed();
  }

  /** Says that something looks different, as it does all through a drag. */
  changed() {
    this.dispatchEvent(new Event('change'));
  }

  /** Says that the user has finished an edit, which makes one step of Undo. */
  edited() {
    this.dispatchEvent(new Event('edit'));
  }
}
