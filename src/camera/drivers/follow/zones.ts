import type { Zone } from '../../../math/types.js';
import { X, Y } from '../../../math/vectors.js';
import type { SubjectPath } from './subject-path.js';

/** Finds the active zone. A step scans all zones once; its substeps, only those near the way. */
export class Zones {
  active: Zone | null = null;
  #zones: Zone[] = [];
  /** Left, top, right and bottom of each zone, packed for a quick scan. */
  #edges = new Float64Array(0);
  #near = new Int32Array(0);
  #nearCount = 0;

  replace(zones: Zone[]): void {
    // A framework may assign an equal list on every render, which changes no zone.
    const { active } = this;
    const same = (zone: Zone): boolean =>
      zone.rect[X] === active?.rect[X] && JSON.stringify(zone) === JSON.stringify(active);
    const kept = zones.findIndex(same);
    this.#zones = zones.map((zone, index) => (index === kept ? active! : zone));
    this.#edges = new Float64Array(zones.length * 4);
    zones.forEach(({ rect: [x, y, width, height] }, index) => {
      this.#edges.set([x, y, x + width, y + height], index * 4);
    });
    this.#near = new Int32Array(zones.length);
    this.#nearCount = 0;
  }

  /** Notes the zones that this step's way may touch. */
  narrow({ start, end }: SubjectPath): void {
    const edges = this.#edges;
    const left = Math.min(start[X], end[X]);
    const top = Math.min(start[Y], end[Y]);
    const right = Math.max(start[X], end[X]);
    const bottom = Math.max(start[Y], end[Y]);
    let count = 0;
    for (let at = 0; at < edges.length; at += 4) {
      if (edges[at] > right || edges[at + 2] < left) continue;
      if (edges[at + 1] <= bottom && edges[at + 3] >= top) this.#near[count++] = at;
    }
    this.#nearCount = count;
  }

  /** The highest priority wins, then the zone already active, then the last listed. */
  find({ now }: SubjectPath): Zone | null {
    const edges = this.#edges;
    let best: Zone | null = null;
    for (let index = 0; index < this.#nearCount; index++) {
      const at = this.#near[index];
      if (now[X] < edges[at] || now[X] > edges[at + 2]) continue;
      if (now[Y] < edges[at + 1] || now[Y] > edges[at + 3]) continue;
      const zone = this.#zones[at >> 2];
      const lead = best ? (zone.priority ?? 0) - (best.priority ?? 0) : 1;
      if (lead > 0 || (lead === 0 && best !== this.active)) best = zone;
    }
    return best;
  }
}
