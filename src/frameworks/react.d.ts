// JSX types for React 19.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Listeners } from './listeners.js';
import type { ElementOf, TagAttributes } from './tags.js';

type Common<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;

type Tags = {
  [Tag in keyof TagAttributes]: TagAttributes[Tag] &
    Listeners<ElementOf<Tag>> &
    Omit<Common<ElementOf<Tag>>, keyof TagAttributes[Tag]>;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
