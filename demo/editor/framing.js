const MARGIN = 24;
const TOOLBAR = 60;

/** Moves the board's camera to nodes, and keeps them out from under the toolbar and the minimap. */
export class Framing {
  constructor(board, minimap, graph) {
    Object.assign(this, { board, minimap, graph });
  }

  /** Shows all nodes. */
  fit(duration) {
    const { bounds } = this.graph;
    if (!bounds) return;
    this.#allowZoomFor(bounds);
    this.board.fit(bounds, { padding: this.#padding, duration });
  }

  /** Moves only as far as it takes to show some nodes. */
  reveal(nodes, duration) {
    if (!nodes.length) return;
    this.#allowZoomFor(this.graph.bounds);
    const elements = nodes.map(({ element }) => element);
    this.board.reveal(elements, { padding: this.#padding, duration });
  }

  /** The minimap's room comes out of the board's longer side. */
  get #padding() {
    const { board, minimap } = this;
    return board.clientWidth > board.clientHeight
      ? [TOOLBAR, minimap.offsetWidth + MARGIN, MARGIN, MARGIN]
      : [TOOLBAR, MARGIN, minimap.offsetHeight + MARGIN, MARGIN];
  }

  /** Every move obeys `min-zoom`, so that has to give way to a graph that has spread out. */
  #allowZoomFor([, , width, height]) {
    const { board } = this;
    const [top, right, bottom, left] = this.#padding;
    const zoom = Math.min(
      (board.clientWidth - left - right) / width,
      (board.clientHeight - top - bottom) / height,
    );
    if (zoom < board.minZoom) board.setAttribute('min-zoom', (zoom * 0.9).toPrecision(2));
  }
}
