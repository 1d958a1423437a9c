import { type Kind, parse, refuse } from '../options/kind.js';
import { entriesOf, poseOf, type Table } from '../options/table.js';
import { areSiblings, type Mode, mode } from '../options/words.js';

/** A camera's state as plain JSON. */
export interface SavedState<Pose = object> {
  /** The version of this format. */
  version: number;
  /** The mode of the camera that saved the state. */
  mode: Mode;
  /** The pose that the camera had, or was moving toward. */
  goal: Pose;
}

const VERSIONS = [1, 2, 3];
/** The parts of a goal that later versions have added. An older state has their defaults. */
const ADDED_IN: Record<string, number | undefined> = { roll: 2, stretch: 3 };
export const NEWEST_VERSION = Math.max(...VERSIONS);

/** Validates a saved state's version and mode. `savedGoal` validates its goal. */
export const savedState: Kind<SavedState<unknown>> = {
  accepts: 'what save() returns',
  read(value) {
    const state = Object.fromEntries(entriesOf(value));
    const { version } = state;
    if (typeof version !== 'number') refuse(TypeError, 'It has no version number.');
    if (!VERSIONS.includes(version)) {
      const age = version > NEWEST_VERSION ? 'newer than' : 'not';
      const known = `${VERSIONS[0]} to ${NEWEST_VERSION}`;
      refuse(RangeError, `Its version ${version} is ${age} ${known}, which this release can read.`);
    }
    return { version, mode: parse('mode', mode, state.mode), goal: state.goal };
  },
};

/**
 * Returns the validated goal of a saved state. Throws if a camera of the mode `own` can't show it.
 */
export function savedGoal(state: unknown, own: Mode, poseOptions: Table): object {
  const { version, mode, goal } = parse('state', savedState, state);
  if (!areSiblings(mode, own)) {
    refuse(
      TypeError,
      `state: mode "${mode}" is not one that a camera in mode "${own}" can restore.`,
    );
  }
  const parts = Object.keys(poseOptions);
  const required = parts.filter((name) => version >= (ADDED_IN[name] ?? 1));
  const pose = parse('state.goal', poseOf(poseOptions, required), goal);
  return Object.fromEntries(parts.map((name) => [name, pose[name] ?? poseOptions[name].initial]));
}
