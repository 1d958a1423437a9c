const snapshotOf = (graph) =>
  graph.nodes.map((node) => ({ node, x: node.x, y: node.y, sources: [...node.sources] }));

/** The entries of a snapshot that another one lacks, or has at another place or with other wires. */
function differences(snapshot, other) {
  return snapshot.filter(({ node, x, y, sources }) => {
    const twin = other.find((entry) => entry.node === node);
    return twin?.x !== x || twin.y !== y || sources.some((from, at) => from !== twin.sources[at]);
  });
}

/** Remembers the nodes, their places and their wires after each edit. */
export class UndoHistory {
  #past = [];
  #present;

  constructor(graph) {
    this.graph = graph;
    this.#present = snapshotOf(graph);
    graph.addEventListener('edit', () => this.#record());
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** Takes back the last edit, and returns the nodes that this restored, moved or rewired. */
  undo() {
    const { graph } = this;
    const earlier = this.#past.pop();
    const changes = differences(earlier, this.#present);
    this.#present = earlier;
    for (const { node, x, y, sources } of changes) {
      node.sources = [...sources];
      node.moveTo(x, y);
    }
    graph.setNodes(earlier.map(({ node }) => node));
    return changes.map(({ node }) => node);
  }

  #record() {
    const now = snapshotOf(this.graph);
    // A wire that is put back where it was leaves nothing to undo.
    if (now.length === this.#present.length && !differences(now, this.#present).length) return;
    this.#past.push(this.#present);
    this.#present = now;
  }
}
