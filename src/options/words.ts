import { keyword, type Kind, refuse } from './kind.js';

/** The kind of camera. */
export type Mode = 'orbit' | 'fly' | '2d' | 'follow' | 'chase' | 'look';

export type Family = 'spatial' | 'planar';

/** Modes of one family have the same kind of pose, so a switch between them can keep the pose. */
export const FAMILIES: Record<Mode, Family> = {
  orbit: 'spatial',
  fly: 'spatial',
  '2d': 'planar',
  follow: 'planar',
  chase: 'spatial',
  look: 'spatial',
};

export const MODE_NAMES = Object.keys(FAMILIES) as Mode[];

export const areSiblings = (a: Mode, b: Mode): boolean => FAMILIES[a] === FAMILIES[b];

export const mode: Kind<Mode> = keyword(...MODE_NAMES);

export const text: Kind<string> = {
  accepts: 'text',
  read: (value) => (typeof value === 'string' ? value : refuse()),
};
