import type { Bindings } from '../modes/bindings.js';
import type { InputValues } from '../options/input.js';

export type Action = 'rotate' | 'pan' | 'zoom';

/** By `MouseEvent.button`. */
const BUTTONS = ['left', 'middle', 'right'];
const ACTIONS = ['rotate', 'pan', 'zoom'] as const;

export type Modifiers = Record<'shift' | 'ctrl' | 'alt' | 'meta' | 'space', boolean>;

/**
 * The action of the binding that asks for the most of the held modifiers. Others may be held too,
 * so that a fly camera still looks around while Shift boosts it.
 */
export function dragAction(options: InputValues, button: number, held: Modifiers): Action | null {
  let best: Action | null = null;
  let most = -1;
  for (const action of ACTIONS) {
    for (const binding of options[`${action}Drag`].split(', ')) {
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
  const binds = (action: Action): boolean => options[`${action}Drag`].includes('space');
  return !options.noControls && ACTIONS.some(binds);
}

/** What fingers do. */
export interface TouchGestures {
  one: Action | null;
  /** What two do by moving together. */
  together: 'pan' | 'rotate' | null;
  pinch: boolean;
  twist: boolean;
  /** Whether two fingers do anything. */
  two: boolean;
}

/** Unless an option names it, a gesture is off when the drag or wheel that it stands for is. */
export function touchGestures(
  options: InputValues,
  bindings: Bindings,
  isTrackball: boolean,
): TouchGestures {
  const isBound = (drag: Action): boolean => options[`${drag}Drag`] !== 'none';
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
