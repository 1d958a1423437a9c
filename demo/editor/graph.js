/** Nodes, and the wires between them. A node's `sources` holds what feeds each of its inputs. */
export class Graph extends EventTarget {
  nodes = [];

  add(node) {
    this.nodes.push(node);
    this.repaint();
  }

  remove(node) {
    this.nodes = this.nodes.filter((each) => each !== node);
    for (const { to, input } of this.wires.filter(({ from }) => from === node)) {
      to.sources[input] = null;
    }
    this.repaint();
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

  /** Feeds an input from a node, or from nothing. False if that would make a loop. */
  connect(from, to, input) {
    const dependsOnTarget = (node) => node === to || node?.sources.some(dependsOnTarget);
    if (dependsOnTarget(from)) return false;
    to.sources[input] = from;
    this.repaint();
    return true;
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

  changed() {
    this.dispatchEvent(new Event('change'));
  }
}
