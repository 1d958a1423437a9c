import { keyword, type Kind, refuse } from './kind.js';

export type Mode = 'orbit' | 'fly' | '2d' | 'follow';

export const mode: Kind<Mode> = keyword('orbit', 'fly', '2d', 'follow');

export const text: Kind<string> = {
  accepts: 'text',
  read: (value) => (typeof value === 'string' ? value : refuse()),
};
