// Template types for Vue 3, whose checker takes a custom element for a component.
import type { HTMLAttributes, PublicProps } from 'vue';
import type { CameraViewportEventMap as Events } from '../index.js';
import type { ElementOf, TagProperties } from './tags.js';

type PascalCase<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name>;

/** The checker reads `@camera-change` as `onCameraChange`, and `min-zoom` as `minZoom`. */
type Listeners = {
  [Name in keyof Events as `on${PascalCase<Name>}`]?: (event: Events[Name]) => void;
};

type Tags = {
  [Tag in keyof TagProperties]: new () => ElementOf<Tag> & {
    $props: TagProperties[Tag] &
      Listeners &
      PublicProps &
      Omit<HTMLAttributes, keyof TagProperties[Tag]> & { slot?: string };
  };
};

declare module 'vue' {
  interface GlobalComponents extends Tags {}
}
