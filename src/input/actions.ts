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

/** What fingers do. Each gesture is off when the drag or wheel that it stands for is. */
export interface TouchGestures {
  one: Action | null;
  pan: boolean;
  pinch: boolean;
  twist: boolean;
  /** Whether two fingers do anything. */
  two: boolean;
}

export function touchGestures(
  options: InputValues,
  { oneFinger, turnsInPlane }: Bindings,
): TouchGestures {
  const on = (option: string): boolean => !options.noControls && option !== 'none';
  const pan = on(options.panDrag);
  const rotate = on(options.rotateDrag);
  const pinch = on(options.wheel);
  const twist = !!turnsInPlane && rotate;
  const one = on(options[`${oneFinger}Drag`]) ? oneFinger : null;
  return { one, pan, pinch, twist, two: pan || pinch || twist };
}
