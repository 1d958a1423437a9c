// The keys of the cameras' internal members. A symbol can't clash with a member of a page's
// subclass, and `Symbol.for` gives the same symbol in each of the classic script bundles.

export const CONTROLLER = Symbol.for('camera-viewport.controller');
/** The key of the follow camera's guides, such as its focus area, which `<camera-debug>` draws. */
export const GUIDES = Symbol.for('camera-viewport.guides');
