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

/** The input options. The defaults here are orbit's; each mode's bindings hold its own. */
export const inputOptions = {
  /** The mouse buttons, with any modifier keys, that rotate the camera when dragged. */
  rotateDrag: row(bindings, 'left, middle'),
  /** The mouse buttons, with any modifier keys, that pan the camera when dragged. */
  panDrag: row(bindings, 'right, shift+left, shift+middle'),
  /** The mouse buttons, with any modifier keys, that zoom the camera when dragged. */
  zoomDrag: row(bindings, 'ctrl+middle'),
  /**
   * In `2d`, the mouse buttons, with any modifier keys, that drag out a box to zoom to. Escape
   * cancels the drag.
   */
  boxZoomDrag: row(bindings, 'none'),
  /**
   * What the wheel does. `auto` zooms with a mouse wheel and pans with a trackpad. `none` also
   * turns off pinching.
   */
  wheel: row(keyword('zoom', 'pan', 'rotate', 'auto', 'none'), 'zoom'),
  /**
   * What a one-finger drag does. When unset, it rotates in 3D and pans in 2D, unless `rotate-drag`
   * or `pan-drag`, respectively, is `none`.
   */
  oneFinger: row(keyword('rotate', 'pan', 'none'), null),
  /**
   * What a two-finger gesture does. When unset, that depends on the `…-drag` options and `wheel`.
   */
  twoFingers: row(gestures, null),
  /** Pans the camera while the pointer is within this many pixels of an edge. 0 is off. */
  edgePan: row(size, 0),
  /**
   * When `edge-pan` applies. `drag` is during a drag that your page handles, not the camera.
   * `hover` is also while the mouse hovers with no button held.
   */
  edgePanWhen: row(keyword('drag', 'hover'), 'drag'),
  /**
   * The point that stays in place when the user zooms with a pointer: the cursor, or the centre.
   */
  zoomTo: row(keyword('cursor', 'center'), 'center'),
  /**
   * How far the camera coasts after a drag is released. With 0 it stops at once, and higher values
   * coast further.
   */
  inertia: row(smoothing, 0),
  /**
   * What a double click or a double tap does. `zoom` zooms in, or out with Shift. `toggle` zooms in,
   * or back to the zoom of `home`. `focus` brings the picked point to the centre.
   */
  doubleTap: row(keyword('none', 'zoom', 'toggle', 'focus'), 'none'),
  /** Whether keys move the camera while the viewport has focus. */
  keys: row(flag, true),
  /** Scales how far user input rotates the camera. A negative value inverts the direction. */
  rotateSensitivity: row(number, 1),
  /** Scales how far user input pans the camera. A negative value inverts the direction. */
  panSensitivity: row(number, 1),
  /** Scales how far user input zooms the camera. A negative value inverts the direction. */
  zoomSensitivity: row(number, 1),
  /** Scales all input from a mouse, its wheel or a pen. */
  mouseSensitivity: row(number, 1),
  /** Scales all input from a gamepad. */
  gamepadSensitivity: row(number, 1),
  /** Whether gamepads move the camera. */
  gamepad: row(flag, false),
  /** The radius within which a stick counts as centred. */
  gamepadDeadzone: row(fraction, 0.15),
  /**
   * In the fly and chase modes, a click captures the mouse. Moving it then looks around, until the
   * user presses Escape.
   */
  pointerLock: row(flag, false),
  /** Multiplies the raw movement of a captured mouse. */
  mouseDpiScale: row(positive, 1),
  /**
   * What the camera orbits: `target`, or with `surface` the point of the scene under the pointer.
   */
  orbitAround: row(keyword('target', 'surface'), 'target'),
  /**
   * Lets the wheel and one finger scroll the page. Moving the camera then takes Ctrl or ⌘ with the
   * wheel, or two fingers.
   */
  cooperative: row(flag, false),
  /** Stops user input from moving the camera. Pick events still fire. */
  noControls: row(flag, false),
};

export type InputValues = Values<typeof inputOptions>;
