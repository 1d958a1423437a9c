// The keys of the cameras' internal members. A symbol can't clash with a member of a page's
// subclass, and a registered one is the same in each of the classic scripts.

export const CONTROLLER = Symbol.for('camera-viewport.controller');
/** The follow rules, for `<camera-debug>` to draw. */
export const GUIDES = Symbol.for('camera-viewport.guides');
