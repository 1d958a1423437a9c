import { type Kind, parse } from '../options/kind.js';
import { show, toNumber, toWord } from '../options/text.js';
import { zoneOptions } from '../options/zones.js';
import { type Fields, isBlank, toKeyword } from './fields.js';

/** A key whose value is `undefined` was set to nothing, which overrides an inherited value. */
export type ZoneProperties = Record<string, unknown>;

const ZONE_PROPERTIES = ['lock', 'at', 'confine', 'zoom', 'priority'];

/** A game may have its own uses for these names, so a value that doesn't fit is only a warning. */
const LENIENT_PROPERTIES = ['blendTime', 'exitMargin', 'union'] as const;

const isLenient = (key: string): key is (typeof LENIENT_PROPERTIES)[number] =>
  (LENIENT_PROPERTIES as readonly string[]).includes(key);

/** Stands for a property that one object has under two spellings, with two values. */
const SET_TWICE = Symbol('set twice');

/** The zone's field that a property's name stands for, in any letter case and spelling. */
function keyOf(name: string): string | undefined {
  const word = toKeyword(name);
  if (ZONE_PROPERTIES.includes(word)) return word;
  const joined = word.replace(/[-_ ]/g, '');
  return LENIENT_PROPERTIES.find((key) => key.toLowerCase() === joined);
}

/** Picks out the custom properties of an object that are zone options. */
export function pickZoneProperties(owner: Fields, all: [string, unknown][]): ZoneProperties {
  const picked: ZoneProperties = {};
  for (const [name, written] of all) {
    const key = keyOf(name);
    if (!key) continue;
    const value = meansNothing(key, written) ? undefined : written;
    const earlier = picked[key];
    const clashes = earlier !== undefined && value !== undefined && earlier !== value;
    if (clashes && !isLenient(key)) {
      throw owner.error(`${key} is set twice, to ${show(earlier)} and ${show(value)}.`);
    }
    picked[key] = clashes ? SET_TWICE : (value ?? earlier);
  }
  return picked;
}

/**
 * Returns the properties that are set. An invalid lenient one is dropped and reported to `warn`.
 */
export function usableProperties(
  properties: ZoneProperties,
  warn: (cause: string) => void,
): ZoneProperties {
  const usable: ZoneProperties = {};
  for (const [key, written] of Object.entries(properties)) {
    if (written === undefined) continue;
    // Rooms are often numbered, and TMX gives the number as text anyway.
    const value = key === 'union' && typeof written === 'number' ? `${written}` : written;
    if (value === SET_TWICE) warn(`${key} is set twice, and was ignored.`);
    else if (!isLenient(key) || fits(zoneOptions[key], value)) usable[key] = value;
    else warn(`${key} is not ${zoneOptions[key].accepts}, and was ignored.`);
  }
  return usable;
}

function fits(kind: Kind<unknown>, value: unknown): boolean {
  try {
    parse('', kind, value);
    return true;
  } catch {
    return false;
  }
}

function meansNothing(key: string, value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  // `none` means no lock, because an enum in Tiled or LDtk needs a word for that.
  return isBlank(value) || (key === 'lock' && toWord(value) === 'none');
}

/**
 * Whether a property is a zoom of 0, which means unset: both editors fill a new number field with
 * 0.
 */
export function isUnfilledZoom(name: string, value: unknown): boolean {
  return toKeyword(name) === 'zoom' && toNumber(value) === 0;
}
