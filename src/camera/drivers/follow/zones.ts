import { distanceTo, type Edges, edgesOf, touch } from '../../../math/edges.js';
import { largestRectangles } from '../../../math/largest-rectangles.js';
import type { Vec2, Zone } from '../../../math/types.js';
import { sameNumbers, X, Y } from '../../../math/vectors.js';
import { unionOf } from '../../../options/zones.js';
import type { Subjects } from './subjects.js';
import { type Entry, entryOf, ZoneTree } from './zone-tree.js';

/** Edges that were meant to meet may be a rounding error apart. */
const rounded = (edges: Edges): Edges => edges.map((edge) => +edge.toPrecision(13)) as Edges;

/** The list of zones, and which of them is active. */
export class Zones {
  /** The active zone. It stays the same object while the subject is in it, even if it is edited. */
  active: Zone | null = null;

  #entries: Entry[] = [];
  #activeEntry: Entry | null = null;
  #tree = new ZoneTree([]);
  readonly #pathBounds: Edges = [0, 0, 0, 0];
  readonly #near: Entry[] = [];
  #nearCount = 0;
  #unions: Map<string, Edges[]> | null = null;

  constructor(readonly subjects: Subjects) {}

  replace(zones: Zone[]): void {
    const entries = zones.map(entryOf);
    const successor = this.#successorIn(entries);
    this.#entries = entries;
    this.#tree = new ZoneTree(entries);
    this.#nearCount = 0;
    this.#unions = null;
    if (!successor) return;
    this.#activeEntry = successor;
    for (const field of Object.keys(this.active!)) delete this.active![field as keyof Zone];
    Object.assign(this.active!, successor.zone);
  }

  /** Collects the zones near the subject's path in this step, so that substeps test only those. */
  narrow(start: Vec2, end: Vec2): void {
    for (let axis = X; axis <= Y; axis++) {
      this.#pathBounds[axis] = Math.min(start[axis], end[axis]);
      this.#pathBounds[axis + 2] = Math.max(start[axis], end[axis]);
    }
    const near = this.#near;
    const found = this.#tree.search(this.#pathBounds, near);
    this.#nearCount = 0;
    for (let index = 0; index < found; index++) {
      if (!this.#isDeserted(near[index])) near[this.#nearCount++] = near[index];
    }
  }

  /**
   * Whether the active zone would change with the subject at `point`, which is on this step's path.
   */
  changesAt(point: Vec2): boolean {
    return this.#find(point) !== this.#activeEntry;
  }

  /** Activates the zone at `point`. With null, no zone is active. */
  activate(point: Vec2 | null): void {
    const entry = point && this.#find(point);
    if (entry === this.#activeEntry) return;
    this.#activeEntry = entry;
    this.active = entry && { ...entry.zone };
  }

  /** The largest rectangles inside a union. */
  piecesOf(union: string): Edges[] {
    this.#unions ??= new Map();
    let pieces = this.#unions.get(union);
    if (!pieces) {
      const parts = this.#entries.filter(({ zone }) => unionOf(zone) === union);
      pieces = largestRectangles(parts.map(({ edges }) => rounded(edges)));
      this.#unions.set(union, pieces);
    }
    return pieces;
  }

  /** A group's centre may lie in a zone that none of its members is in. That zone doesn't count. */
  #isDeserted({ zone }: Entry): boolean {
    const { subjects } = this;
    if (!subjects.isGroup) return false;
    const union = unionOf(zone);
    const parts = [edgesOf(zone.rect, zone.exitMargin), ...(union ? this.piecesOf(union) : [])];
    return parts.every((part) => subjects.areAllOutside(part));
  }

  /** The highest priority wins, then the zone already active, then the last listed. */
  #find(point: Vec2): Entry | null {
    const active = this.#activeEntry;
    let best: Entry | null = null;
    for (let index = 0; index < this.#nearCount; index++) {
      const entry = this.#near[index];
      const margin = entry === active ? (entry.zone.exitMargin ?? 0) : 0;
      if (distanceTo(entry.edges, point) > margin) continue;
      const lead = best ? (entry.zone.priority ?? 0) - (best.zone.priority ?? 0) : 1;
      const winsTie = entry === active || (best !== active && entry.order > (best?.order ?? -1));
      if (lead > 0 || (lead === 0 && winsTie)) best = entry;
    }
    return best;
  }

  /**
   * Finds the active zone's counterpart in a new list: an identical zone, or else a changed zone of
   * the same name that touches it. A zone of that name that was in the old list unchanged is a
   * different zone.
   */
  #successorIn(entries: Entry[]): Entry | undefined {
    const active = this.#activeEntry;
    if (!active) return undefined;
    const { name, rect } = active.zone;
    const isNamesake = ({ zone, edges }: Entry): boolean =>
      zone.name === name && touch(edges, edgesOf(rect));
    const textOf = ({ zone }: Entry): string => JSON.stringify(Object.entries(zone).sort());
    const indexDistance = ({ order }: Entry): number => Math.abs(order - active.order);

    const namesakes = entries
      .filter(isNamesake)
      .sort((a, b) => indexDistance(a) - indexDistance(b));
    const same = namesakes.find(
      (entry) => sameNumbers(entry.zone.rect, rect) && textOf(entry) === textOf(active),
    );
    if (same) return same;
    const before = new Set(this.#entries.filter(isNamesake).map(textOf));
    return namesakes.find((entry) => !before.has(textOf(entry)));
  }
}
