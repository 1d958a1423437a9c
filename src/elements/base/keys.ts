// The keys of the elements' internal members. Symbols can't clash with the members of a page's
// subclass, and `Symbol.for` gives the same symbol in each of the classic script bundles.

/** On a class: the table of its options. */
export const TABLE = Symbol.for('camera-viewport.table');
/** On an element: its `OptionWrites`, with the pending writes and the option values. */
export const OPTIONS = Symbol.for('camera-viewport.options');
/** On an element: its `Role`, which identifies it even if a subclass has another tag. */
export const ROLE = Symbol.for('camera-viewport.role');
/** On a `<camera-zone>`: its parsed zone. */
export const ZONE = Symbol.for('camera-viewport.zone');
/** On a marker: the method that creates a viewport's `MarkersController`. */
export const PLACER = Symbol.for('camera-viewport.placer');
/** On a marker: the method that measures it for `fit` and `reveal`. */
export const PIECE = Symbol.for('camera-viewport.piece');
/** On a viewport: its `Runtime`. */
export const RUNTIME = Symbol.for('camera-viewport.runtime');
/** On an HTML layer: its `ContentBox`, which measures its children. */
export const CONTENT = Symbol.for('camera-viewport.content');

export type Role = 'viewport' | 'rig' | 'zone' | 'marker' | 'content' | 'widget' | 'scrollbars';

export function roleOf(node: EventTarget): Role | undefined {
  return (node as { [ROLE]?: Role })[ROLE];
}
