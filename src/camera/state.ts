import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../math/types.js';
import { createVec3 } from '../math/vectors.js';

/** A pose in the one form that every mode shares. Stages change it in place. */
export interface State {
  /** What the camera turns about: the centre in 2D, the target in orbit, the eye in fly. */
  readonly anchor: Vec3;
  /** In 2D, `yaw` holds the pose's `rotation`. */
  yaw: number;
  pitch: number;
  roll: number;
  /** The distance from the eye to the target. Always 0 in 2D. */
  radius: number;
  zoom: number;
  /** How much more the world's y is magnified than its x. Always 1 outside the mode `2d`. */
  stretch: number;
}

export type ReadonlyState = Readonly<Omit<State, 'anchor'> & { anchor: Readonly<Vec3> }>;

/**
 * The difference between two states, independent of scale. The anchor is in widths of the view, the
 * angles are a turn in degrees, and `radius`, `zoom` and `stretch` are logarithms of ratios.
 */
export type Offset = State;
export type ReadonlyOffset = ReadonlyState;

export const ANGLES = ['yaw', 'pitch', 'roll'] as const;
export const SCALES = ['radius', 'zoom', 'stretch'] as const;
export type Angle = (typeof ANGLES)[number];

export function createState(): State {
  return { anchor: createVec3(), yaw: 0, pitch: 0, roll: 0, radius: 0, zoom: 0, stretch: 0 };
}

export function copyState(out: State, from: ReadonlyState): State {
  vec3.copy(out.anchor, from.anchor);
  out.yaw = from.yaw;
  out.pitch = from.pitch;
  out.roll = from.roll;
  out.radius = from.radius;
  out.zoom = from.zoom;
  out.stretch = from.stretch;
  return out;
}

export function cloneState(from: ReadonlyState): State {
  return copyState(createState(), from);
}

export function sameScale(a: ReadonlyState, b: ReadonlyState): boolean {
  return a.radius === b.radius && a.zoom === b.zoom && a.stretch === b.stretch;
}

export function sameState(a: ReadonlyState, b: ReadonlyState): boolean {
  const sameAngles = a.yaw === b.yaw && a.pitch === b.pitch && a.roll === b.roll;
  return sameAngles && sameScale(a, b) && vec3.exactEquals(a.anchor, b.anchor);
}

/** `out = a + b · scale`, part by part. */
export function addStates(out: State, a: ReadonlyState, b: ReadonlyState, scale = 1): State {
  vec3.scaleAndAdd(out.anchor, a.anchor, b.anchor, scale);
  out.yaw = a.yaw + b.yaw * scale;
  out.pitch = a.pitch + b.pitch * scale;
  out.roll = a.roll + b.roll * scale;
  out.radius = a.radius + b.radius * scale;
  out.zoom = a.zoom + b.zoom * scale;
  out.stretch = a.stretch + b.stretch * scale;
  return out;
}
