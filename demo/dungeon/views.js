/** A view holds about this many art pixels a side, whatever its shape. */
const VIEW_SIDE = 305;
/** Art pixels by which the view leans to where a player aims. */
const AIM_REACH = 44;
/** Art pixels left between each player and the edge of a shared view, when they are furthest apart. */
const EDGE_ROOM = 48;

/** Everything that the game asks of the cameras. */
export class Views {
  /** `one`, `shared` or `split`. */
  layout = 'one';
  #limits;

  constructor(viewports, { limits, zones }, game) {
    this.viewports = viewports;
    this.game = game;
    this.#limits = limits;
    const smallestRoom = [2, 3].map((side) => Math.min(...zones.map(({ rect }) => rect[side])));
    const observer = new ResizeObserver((entries) => {
      this.#setLeash();
      for (const entry of entries) zoomToSize(entry, smallestRoom);
    });
    viewports.forEach((viewport, index) => {
      viewport.setAttribute('limits', limits.join(' '));
      Object.assign(viewport, { zones, subject: game.wizards[index] });
      observer.observe(viewport);
    });
  }

  arrange(layout) {
    const { game } = this;
    const [first, second] = this.viewports;
    this.layout = layout;
    first.subject = layout === 'shared' ? game.players : game.wizards[0];
    second.hidden = layout !== 'split';
    second.jumpToSubject();
    this.#setLeash();
  }

  /** `leans` has for each player where they aim, up to a length of 1, or null. */
  update(leans) {
    const isShared = this.layout === 'shared';
    this.viewports.forEach((viewport, index) => {
      // One player's aim must not take a shared view from the other.
      const lean = (!isShared && leans[index]) || [0, 0];
      const offset = lean.map((part) => part * AIM_REACH);
      if (`${offset}` !== `${viewport.subjectOffset}`) viewport.subjectOffset = offset;
    });
  }

  /** Shakes the view that shows a wizard. */
  shake(wizard, options) {
    this.viewports[this.layout === 'split' ? wizard.index : 0].shake(options);
  }

  restart() {
    for (const viewport of this.viewports) viewport.jumpToSubject();
  }

  /** A shared view zooms out until it meets the level's limits, so the players may part no further. */
  #setLeash() {
    const { clientWidth: width, clientHeight: height } = this.viewports[0];
    if (!width || !height) return;
    const leastZoom = Math.max(width / this.#limits[2], height / this.#limits[3]);
    const leash = [width, height].map((side) =>
      Math.max(side / leastZoom - 2 * EDGE_ROOM, EDGE_ROOM),
    );
    this.game.setLeash(this.layout === 'shared' ? leash : [Infinity, Infinity]);
  }
}

/**
 * Picks a zoom at which an art pixel is a whole number of the screen's pixels, or a half more. The
 * view must also fit in any room, or it would show a strip of the next one.
 */
function zoomToSize({ target, contentRect: { width, height } }, [roomWidth, roomHeight]) {
  if (!width) return;
  const steps = 2 * devicePixelRatio;
  const wanted = Math.round((Math.sqrt(width * height) / VIEW_SIDE) * steps);
  const least = Math.ceil(Math.max(width / roomWidth, height / roomHeight) * steps);
  target.setAttribute('zoom', Math.max(wanted, least) / steps);
  target.jumpToSubject();
}
