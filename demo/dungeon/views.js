/** A view holds about this many art pixels a side, whatever its shape. */
const VIEW_SIDE = 305;
/** Art pixels by which the view leans to where a player aims. */
const AIM_REACH = 44;

/** Everything that the game asks of the cameras. */
export class Views {
  /** `one`, `shared` or `split`. */
  layout = 'one';
  #zones;
  #hasZones = true;

  constructor(viewports, { limits, zones }, game) {
    this.viewports = viewports;
    this.game = game;
    this.#zones = zones;
    const observer = new ResizeObserver((entries) => entries.forEach(zoomToSize));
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
    // A room wins over a group, so it holds a shared view only while both players are in it.
    const [one, other] = this.game.players.map((player) => this.#roomOf(player));
    const hasZones = !isShared || one === other;
    if (hasZones !== this.#hasZones) this.viewports[0].zones = hasZones ? this.#zones : [];
    this.#hasZones = hasZones;
  }

  /** Shakes the view that shows a wizard. */
  shake(wizard, options) {
    this.viewports[this.layout === 'split' ? wizard.index : 0].shake(options);
  }

  restart() {
    for (const viewport of this.viewports) viewport.jumpToSubject();
  }

  #roomOf({ x, y }) {
    const holds = ({ rect: [left, top, width, height] }) =>
      x >= left && x < left + width && y >= top && y < top + height;
    return this.#zones.find(holds)?.name;
  }
}

/** Picks a zoom at which an art pixel is a whole number of the screen's pixels, or a half more. */
function zoomToSize({ target, contentRect: { width, height } }) {
  if (!width) return;
  const steps = 2 * devicePixelRatio;
  const zoom = Math.sqrt(width * height) / VIEW_SIDE;
  target.setAttribute('zoom', (Math.round(zoom * steps) || 1) / steps);
  target.jumpToSubject();
}
