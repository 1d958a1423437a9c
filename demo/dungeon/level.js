export const TILE = 16;

/** The things that nobody walks through. */
const SOLID = ['pillar', 'brazier', 'barrel'];

const NEIGHBOURS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** The game's own part of the Tiled map: every layer but "Camera", which `readLevel` reads. */
export class Level {
  /** For each tile, the name of its floor or `water`. A wall has none. */
  #ground = [];
  #obstacles = new Set();

  constructor(map) {
    const objects = (name) => map.layers.find((layer) => layer.name === name).objects;
    this.columns = map.width;
    this.rows = map.height;
    this.carpets = objects('Carpets');
    this.things = objects('Things');
    for (const floor of objects('Floors')) this.#pave(floor, floor.name);
    for (const pool of objects('Water')) this.#pave(pool, 'water');
    for (const thing of this.named(...SOLID)) this.#obstacles.add(this.#indexOf(thing));
  }

  named(...names) {
    return this.things.filter(({ name }) => names.includes(name));
  }

  groundOf(column, row) {
    return column >= 0 && column < this.columns ? this.#ground[row * this.columns + column] : null;
  }

  /** Bolts fly over water. */
  stopsBolt(point) {
    const index = this.#indexOf(point);
    return !this.#ground[index] || this.#obstacles.has(index);
  }

  stopsFeet(point) {
    return this.stopsBolt(point) || this.#ground[this.#indexOf(point)] === 'water';
  }

  /** Whether a bolt would get from one point to the other. */
  isInSight(from, to) {
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 4);
    for (let step = 1; step < steps; step++) {
      const [x, y] = ['x', 'y'].map(
        (axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps,
      );
      if (this.stopsBolt({ x, y })) return false;
    }
    return true;
  }

  /** The middle of the next tile on the shortest way to any of the targets, if there is one. */
  wayToward(from, targets) {
    const goal = this.#indexOf(from);
    const reached = new Map(targets.map((target) => [this.#indexOf(target), target]));
    for (const index of reached.keys()) {
      const x = ((index % this.columns) + 0.5) * TILE;
      const y = (Math.floor(index / this.columns) + 0.5) * TILE;
      for (const [right, down] of NEIGHBOURS) {
        const next = { x: x + right * TILE, y: y + down * TILE };
        const nextIndex = this.#indexOf(next);
        if (nextIndex === goal) return { x, y };
        if (!reached.has(nextIndex) && !this.stopsFeet(next)) reached.set(nextIndex, next);
      }
    }
    return null;
  }

  #indexOf({ x, y }) {
    return Math.floor(y / TILE) * this.columns + Math.floor(x / TILE);
  }

  #pave({ x, y, width, height }, name) {
    for (let top = y; top < y + height; top += TILE) {
      const first = this.#indexOf({ x, y: top });
      for (let step = 0; step < width / TILE; step++) this.#ground[first + step] = name;
    }
  }
}
