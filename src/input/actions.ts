import type { Bindings } from '../modes/bindings.js';
import type { InputValues } from '../options/input.js';

/** What a drag does to the camera as it goes. */
export type Motion = 'rotate' | 'pan' | 'zoom';
export type Action = Motion | 'box-zoom';

/** The names of the mouse buttons, indexed by `MouseEvent.button`. */
const BUTTONS = ['left', 'middle', 'right'];

/** The option that binds each action. Where two have the same binding, the earlier one wins. */
const OPTIONS = {
  'box-zoom': 'boxZoomDrag',
  rotate: 'rotateDrag',
  pan: 'panDrag',
  zoom: 'zoomDrag',
} as const;
const ACTIONS = Object.keys(OPTIONS) as Action[];

export type Modifiers = Record<'shift' | 'ctrl' | 'alt' | 'meta' | 'space', boolean>;

/**
 * Returns the action bound to a button. Of the bindings whose modifiers are all held, the one with
 * the most modifiers wins. Extra modifiers are ignored, so that a fly camera still looks around
 * while Shift boosts its speed.
 */
export function dragAction(
  options: InputValues,
  bindings: Bindings,
  button: number,
  held: Modifiers,
): Action | null {
  let best: Action | null = null;
  let most = -1;
  for (const action of ACTIONS) {
    if (action === 'box-zoom' && !bindings.zoomsToBox) continue;
    for (const binding of options[OPTIONS[action]].split(', ')) {
      const modifiers = binding.split('+') as (keyof Modifiers)[];
      if (modifiers.pop() !== BUTTONS[button] || modifiers.length <= most) continue;
      if (!modifiers.every((modifier) => held[modifier])) continue;
      best = action;
      most = modifiers.length;
    }
  }
  return options.noControls ? null : best;
}

export function bindsSpace(options: InputValues): boolean {
  const binds = (action: Action): boolean => options[OPTIONS[action]].includes('space');
  return !options.noControls && ACTIONS.some(binds);
}

/** The actions that touch gestures are bound to. */
export interface TouchGestures {
  one: Motion | null;
  /** The action for two fingers that move in the same direction. */
  together: 'pan' | 'rotate' | null;
  pinch: boolean;
  twist: boolean;
  /** Whether two fingers do anything. */
  two: boolean;
}

/**
 * Resolves the touch gestures. Unless `one-finger` or `two-fingers` is set, a gesture is off
 * whenever the matching mouse drag or wheel action is off.
 */
export function touchGestures(
  options: InputValues,
  bindings: Bindings,
  isTrackball: boolean,
): TouchGestures {
  const isBound = (drag: Motion): boolean => options[OPTIONS[drag]] !== 'none';
  const implied = {
    pan: isBound('pan'),
    rotate: false,
    zoom: options.wheel !== 'none',
    twist: isBound('rotate') && (!!bindings.turnsInPlane || isTrackball),
  };
  const has = (gesture: keyof typeof implied): boolean =>
    !options.noControls && (options.twoFingers?.includes(gesture) ?? implied[gesture]);
  const one = options.oneFinger ?? (isBound(bindings.oneFinger) ? bindings.oneFinger : 'none');
  const together = has('pan') ? 'pan' : has('rotate') ? 'rotate' : null;
  const [pinch, twist] = [has('zoom'), has('twist')];
  return {
    one: one === 'none' || options.noControls ? null : one,
    together,
    pinch,
    twist,
    two: !!together || pinch || twist,
  };
}
