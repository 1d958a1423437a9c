import type { Vec2, Vec3 } from './types.js';

/** Where a 2D camera is. */
export interface Pose2D {
  /** The world point at the centre of the view. */
  position: Vec2;
  /** The magnification, in CSS pixels per world unit. */
  zoom: number;
  /** The camera's clockwise rotation, in degrees. */
  rotation: number;
  /** How much more y is magnified than x. A pose that a camera returns always has it. */
  stretch?: number;
}

/** Where a 3D camera is, and where it looks. */
export interface Pose3D {
  /** The position of the camera (the eye). */
  position: Vec3;
  /** The point that the camera looks at. */
  target: Vec3;
  /** The distance from the eye to `target`. */
  radius: number;
  /** The rotation about the up axis, in degrees. */
  yaw: number;
  /** The vertical angle, in degrees. A positive pitch looks down. */
  pitch: number;
  /** The rotation about the line of sight. A pose that a camera returns always has it. */
  roll?: number;
  /** The magnification of the lens. */
  zoom: number;
}

/** A 2D or a 3D pose. Fields that only the other kind of pose has are `undefined`. */
export type Pose =
  | (Pose2D & Partial<Record<'target' | 'radius' | 'yaw' | 'pitch', undefined>>)
  | (Pose3D & { rotation?: undefined; stretch?: undefined });
