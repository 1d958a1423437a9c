import type { Zone } from '../math/types.js';
import { flag, keyword, type Kind, parse, refuse } from './kind.js';
import { area, number, positive, seconds, size, vec2 } from './numbers.js';
import { record, row } from './table.js';
import { text } from './words.js';

export const MAX_ZONES = 10_000;

export const zoneOptions = {
  /** The part of the world in which the zone applies. */
  rect: row(area, null),
  /** A name by which you can identify the zone in `zone-change` events. */
  name: row(text, null),
  /** Stops following on these axes, and holds the camera at the point `at`. */
  lock: row(keyword('x', 'y', 'both'), null),
  /** The point at which `lock` holds the camera. The default is the centre of `rect`. */
  at: row(vec2, null),
  /** Keeps the view inside `rect`, as in a room. */
  confine: row(flag, false),
  /** The zoom while the subject is inside. */
  zoom: row(positive, null),
  /** Where zones overlap, the one with the highest priority applies. */
  priority: row(number, 0),
  /**
   * Seconds that the camera takes to enter this zone, or to leave it when no other zone applies.
   * With 0 the camera jumps. When unset, the camera moves with its usual `lag`.
   */
  blendTime: row(seconds, null),
  /** Keeps the zone active until the subject is this many world units outside `rect`. */
  exitMargin: row(size, 0),
  /**
   * Joins zones into one room: the view stays inside all `confine` zones with the same `union`,
   * taken together.
   */
  union: row(text, null),
};

const zone = record(zoneOptions, 'a part of a zone', ['rect']) as Kind<Zone>;

/** Reads one zone. Its errors name the field at fault. */
export function parseZone(value: unknown): Zone {
  return zone.read(value, 'zone');
}

/** Returns the `union` of a confining zone, or an empty string if it has none. */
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
