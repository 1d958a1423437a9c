import { type Edges, edgesOf, touch } from '../../../math/edges.js';
import type { Zone } from '../../../math/types.js';
import { X, Y } from '../../../math/vectors.js';

/** A zone, its index in the list, its edges, and (`reach`) its edges grown by its exit margin. */
export interface Entry {
  zone: Zone;
  order: number;
  edges: Edges;
  reach: Edges;
}

/** A branch with this many zones or fewer is searched linearly instead of being split. */
const LEAF_SIZE = 8;

export function entryOf(zone: Zone, order: number): Entry {
  return { zone, order, edges: edgesOf(zone.rect), reach: edgesOf(zone.rect, zone.exitMargin) };
}

/**
 * Finds the zones that touch an area. A branch splits only once a search enters it, so a list
 * that is replaced in every frame costs about as much as a few scans.
 */
export class ZoneTree {
  readonly #entries: Entry[];
  readonly #bounds: Edges = [Infinity, Infinity, -Infinity, -Infinity];
  #branches: ZoneTree[] | null = null;

  constructor(entries: Entry[]) {
    this.#entries = entries;
    const bounds = this.#bounds;
    for (const { reach } of entries) {
      for (let axis = X; axis <= Y; axis++) {
        bounds[axis] = Math.min(bounds[axis], reach[axis]);
        bounds[axis + 2] = Math.max(bounds[axis + 2], reach[axis + 2]);
      }
    }
  }

  /**
   * Writes the entries that touch `area` into `found` from index `count` on. Returns the new count.
   */
  search(area: Edges, found: Entry[], count = 0): number {
    if (!touch(this.#bounds, area)) return count;
    const branches = (this.#branches ??= this.#split());
    for (const branch of branches) count = branch.search(area, found, count);
    if (branches.length) return count;
    for (const entry of this.#entries) if (touch(entry.reach, area)) found[count++] = entry;
    return count;
  }

  /**
   * Splits the entries in two at their mean centre, along the longer axis if that separates them.
   */
  #split(): ZoneTree[] {
    const entries = this.#entries;
    if (entries.length <= LEAF_SIZE) return [];
    const [across, down] = [X, Y].map((axis) => {
      const centreOf = ({ edges }: Entry): number => edges[axis] + edges[axis + 2];
      const mean = entries.reduce((sum, entry) => sum + centreOf(entry), 0) / entries.length;
      const halves: Entry[][] = [[], []];
      for (const entry of entries) halves[centreOf(entry) < mean ? 0 : 1].push(entry);
      return halves.every((half) => half.length) ? halves : null;
    });
    const [left, top, right, bottom] = this.#bounds;
    const halves = right - left > bottom - top ? (across ?? down) : (down ?? across);
    return halves?.map((half) => new ZoneTree(half)) ?? [];
  }
}
