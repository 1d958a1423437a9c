import { show, toNumber, toWord } from '../options/text.js';
import { type Fields, isBlank, toKeyword } from './fields.js';

/** A key whose value is `undefined` was set to nothing, which overrides an inherited value. */
export type ZoneProperties = Record<string, unknown>;

const ZONE_PROPERTIES = ['lock', 'at', 'confine', 'zoom', 'priority'];

/** Those of an object's custom properties that mean something to a zone. */
export function pickZoneProperties(owner: Fields, all: [string, unknown][]): ZoneProperties {
  const picked: ZoneProperties = {};
  for (const [name, written] of all) {
    const key = toKeyword(name);
    if (!ZONE_PROPERTIES.includes(key)) continue;
    const value = meansNothing(key, written) ? undefined : written;
    const earlier = picked[key];
    if (earlier !== undefined && value !== undefined && earlier !== value) {
      throw owner.error(`${key} is set twice, to ${show(earlier)} and ${show(value)}.`);
    }
    picked[key] = value ?? earlier;
  }
  return picked;
}

function meansNothing(key: string, value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  // An enum in either editor needs a word for no lock.
  return isBlank(value) || (key === 'lock' && toWord(value) === 'none');
}

/** Both editors fill a new number field with 0, which as a zoom can only mean that there is none. */
export function isUnfilledZoom(name: string, value: unknown): boolean {
  return toKeyword(name) === 'zoom' && toNumber(value) === 0;
}
