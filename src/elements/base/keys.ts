// The keys of the elements' internal members. A symbol can't clash with a member of a page's
// subclass, and a registered one is the same in each of the classic scripts.

/** On a class: the table of its options. */
export const TABLE = Symbol.for('camera-viewport.table');
/** On an element: the writes to its options, and their values. */
export const OPTIONS = Symbol.for('camera-viewport.options');
/** Which of the package's elements it is, whatever tag a subclass has. */
export const ROLE = Symbol.for('camera-viewport.role');
/** On a zone element: its zone. */
export const ZONE = Symbol.for('camera-viewport.zone');
/** On a marker: the method that makes the controller that places a viewport's markers. */
export const PLACER = Symbol.for('camera-viewport.placer');
/** On a viewport: what runs it. */
export const RUNTIME = Symbol.for('camera-viewport.runtime');
/** On an HTML layer: the box around its children. */
export const CONTENT = Symbol.for('camera-viewport.content');

export type Role = 'viewport' | 'rig' | 'zone' | 'marker' | 'content';

export function roleOf(node: EventTarget): Role | undefined {
  return (node as { [ROLE]?: Role })[ROLE];
}
