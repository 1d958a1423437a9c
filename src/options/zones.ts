import type { Zone } from '../math/types.js';
import { flag, keyword, type Kind, parse, refuse } from './kind.js';
import { area, number, positive, seconds, size, vec2 } from './numbers.js';
import { record, row } from './table.js';
import { text } from './words.js';

export const MAX_ZONES = 10_000;

export const zoneOptions = {
  /** The part of the world in which the zone applies. */
  rect: row(area, null),
  /** Tells the zone apart in `zone-change` events. */
  name: row(text, null),
  /** Holds the goal at `at` on these axes. */
  lock: row(keyword('x', 'y', 'both'), null),
  /** Where a lock holds the goal; by default the centre of `rect`. */
  at: row(vec2, null),
  /** Keeps the view inside `rect`, as in a room. */
  confine: row(flag, false),
  /** The zoom while the subject is inside. */
  zoom: row(positive, null),
  /** Where zones overlap, the highest wins. */
  priority: row(number, 0),
  /** Seconds that entering takes, and leaving for no zone; 0 is a cut. Unset, `lag` eases both. */
  blendTime: row(seconds, null),
  /** Once active, the zone stays so until the subject is this many units outside. */
  exitMargin: row(size, 0),
  /** Confining zones with the same `union` are one room. */
  union: row(text, null),
};

const zone = record(zoneOptions, 'a part of a zone', ['rect']) as Kind<Zone>;

/** Reads one zone. Its errors name the field at fault. */
export function parseZone(value: unknown): Zone {
  return zone.read(value, 'zone');
}

/** The name of the room that a zone is a part of, or an empty one. */
export function unionOf(zone: { confine?: boolean; union?: string | null } | null): string {
  return (zone?.confine && zone.union?.trim()) || '';
}

export const zoneList: Kind<Zone[]> = {
  accepts: `an array of at most ${MAX_ZONES} zones`,
  propertyOnly: true,
  read(value, name) {
    if (!Array.isArray(value)) return refuse();
    if (value.length > MAX_ZONES) refuse(RangeError);
    return Array.from(value, (item, index) => parse(`${name}[${index}]`, zone, item));
  },
};
