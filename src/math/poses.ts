import type { Vec2, Vec3 } from './types.js';

export interface Pose2D {
  position: Vec2;
  zoom: number;
  rotation: number;
  /** Always present in a pose that a camera returns. A pose that is passed in may leave it out. */
  stretch?: number;
}

export interface Pose3D {
  position: Vec3;
  target: Vec3;
  radius: number;
  yaw: number;
  pitch: number;
  /** Always present in a pose that a camera returns. A pose that is passed in may leave it out. */
  roll?: number;
  zoom: number;
}

/** A 2D or a 3D pose. Fields that only the other kind of pose has are `undefined`. */
export type Pose =
  | (Pose2D & Partial<Record<'target' | 'radius' | 'yaw' | 'pitch', undefined>>)
  | (Pose3D & { rotation?: undefined; stretch?: undefined });
