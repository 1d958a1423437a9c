import { type Kind, parse, refuse } from '../options/kind.js';
import { entriesOf, poseOf, type Table } from '../options/table.js';
import { areSiblings, type Mode, mode } from '../options/words.js';

/** A camera's state as plain JSON. */
export interface SavedState<Pose = object> {
  version: number;
  mode: Mode;
  goal: Pose;
}

export const STATE_VERSION = 1;

/** Checks a saved state as far as its mode; the camera of that mode checks the goal. */
export const savedState: Kind<SavedState<unknown>> = {
  accepts: 'what save() returns',
  read(value) {
    const state = Object.fromEntries(entriesOf(value));
    const { version } = state;
    if (typeof version !== 'number') refuse(TypeError, 'It has no version number.');
    if (version !== STATE_VERSION) {
      const age = version > STATE_VERSION ? 'newer than' : 'not';
      refuse(RangeError, `Its version ${version} is ${age} ${STATE_VERSION}, which this reads.`);
    }
    return { version, mode: parse('mode', mode, state.mode), goal: state.goal };
  },
};

/** The goal of a saved state, if a camera of this mode and these parts of a pose can show it. */
export function savedGoal(state: unknown, own: Mode, poseOptions: Table): object {
  const { mode, goal } = parse('state', savedState, state);
  if (!areSiblings(mode, own)) {
    refuse(TypeError, `state: mode "${mode}" is not one that a ${own} camera can show.`);
  }
  return parse('state.goal', poseOf(poseOptions, Object.keys(poseOptions)), goal);
}
