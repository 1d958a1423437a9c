// Template types for Svelte 5.
import type { HTMLAttributes } from 'svelte/elements';
import type { Listeners } from './listeners.js';
import type { ElementOf, TagAttributes } from './tags.js';

type Tags = {
  [Tag in keyof TagAttributes]: TagAttributes[Tag] &
    Listeners<ElementOf<Tag>> &
    Omit<HTMLAttributes<ElementOf<Tag>>, keyof TagAttributes[Tag]>;
};

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends Tags {}
}
