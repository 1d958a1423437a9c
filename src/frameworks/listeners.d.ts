import type { CameraViewportEventMap as Events } from '../index.js';

/** `onpick` and `oncamera-change`, as React and Svelte spell them. */
export type Listeners<Element> = {
  [Name in keyof Events as `on${Name}`]?:
    ((event: Events[Name] & { currentTarget: Element }) => void) | null;
};
