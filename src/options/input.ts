import { flag, keyword, type Kind, or, refuse } from './kind.js';
import { fraction, number, positive, size, smoothing } from './numbers.js';
import { row, type Values } from './table.js';
import { toList, toWord } from './text.js';

const BINDING = /^((shift|ctrl|alt|meta|space)\+)*(left|middle|right)$/;

const bindingList: Kind<string> = {
  accepts: 'a list of left, middle or right, each after any of shift+, ctrl+, alt+, meta+, space+',
  read(value) {
    const items = toList(typeof value === 'string' ? value.replace(/\s*\+\s*/g, '+') : value);
    const bindings = items.map((item) => (typeof item === 'string' ? item.toLowerCase() : ''));
    const valid = bindings.length && bindings.every((binding) => BINDING.test(binding));
    return valid ? bindings.join(', ') : refuse();
  },
};
const bindings: Kind<string> = or(bindingList, 'none', 'none');

const GESTURE = keyword('zoom', 'twist', 'pan', 'rotate');

const gestures: Kind<string> = {
  accepts: 'none, or a list of zoom, twist, and one of pan and rotate',
  read(value, name) {
    if (toWord(value) === 'none') return 'none';
    const words = new Set(toList(value).map((item) => GESTURE.read(item, name)));
    const clashes = words.has('pan') && words.has('rotate');
    return words.size && !clashes ? [...words].join(', ') : refuse();
  },
};

/** The defaults in these rows are those of orbit; each mode's bindings hold its own. */
export const inputOptions = {
  /** The drags that rotate. */
  rotateDrag: row(bindings, 'left, middle'),
  /** The drags that pan. */
  panDrag: row(bindings, 'right, shift+left, shift+middle'),
  /** The drags that zoom. */
  zoomDrag: row(bindings, 'ctrl+middle'),
  /** What the wheel does. `auto` zooms by a mouse and pans by a trackpad. `none` also turns pinching off. */
  wheel: row(keyword('zoom', 'pan', 'rotate', 'auto', 'none'), 'zoom'),
  /** What one finger does. Unset, it rotates in 3D and pans in 2D, unless that drag is `none`. */
  oneFinger: row(keyword('rotate', 'pan', 'none'), null),
  /** What two fingers do. Unset, it follows from the drags and the wheel. */
  twoFingers: row(gestures, null),
  /** The camera pans while the pointer is within so many pixels of an edge. */
  edgePan: row(size, 0),
  /** When `edge-pan` applies: in a drag that the page owns, or also under a hovering mouse. */
  edgePanWhen: row(keyword('drag', 'hover'), 'drag'),
  /** The point that stays in place during a zoom by pointer. */
  zoomTo: row(keyword('cursor', 'center'), 'center'),
  /** The smoothing of a fling's speed: 0 stops at once, and more coasts further. */
  inertia: row(smoothing, 0),
  /** Whether keys move the camera while the viewport has focus. */
  keys: row(flag, true),
  /** Multiplies rotation by input. Negative inverts. */
  rotateSensitivity: row(number, 1),
  /** Multiplies panning by input. Negative inverts. */
  panSensitivity: row(number, 1),
  /** Multiplies zooming by input. Negative inverts. */
  zoomSensitivity: row(number, 1),
  /** Multiplies what a mouse, its wheel or a pen does. */
  mouseSensitivity: row(number, 1),
  /** Multiplies what a gamepad does. */
  gamepadSensitivity: row(number, 1),
  /** Whether gamepads move the camera. */
  gamepad: row(flag, false),
  /** The radius within which a stick counts as centred. */
  gamepadDeadzone: row(fraction, 0.15),
  /** In fly and chase, a click captures the mouse, which then looks around until Escape. */
  pointerLock: row(flag, false),
  /** Multiplies the raw movement of a captured mouse. */
  mouseDpiScale: row(positive, 1),
  /** `surface` orbits the point under the pointer in place of the target. */
  orbitAround: row(keyword('target', 'surface'), 'target'),
  /** Leaves a plain wheel and one finger to scroll the page. */
  cooperative: row(flag, false),
  /** Turns camera input off. Pick events go on. */
  noControls: row(flag, false),
};

export type InputValues = Values<typeof inputOptions>;
