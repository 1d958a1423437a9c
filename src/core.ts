export type { AnyCamera } from './modes/any-camera.js';
export type {
  FitOptions,
  FlyToOptions,
  RevealOptions,
  ShakeOptions,
  VisitOptions,
} from './camera/arguments.js';
export type { RotateByOptions } from './camera/rotate-by.js';
export type { SavedState } from './camera/saved-state.js';
export { Camera2D, type Camera2DOptions } from './modes/2d.js';
export { ChaseCamera, type ChaseCameraOptions } from './modes/chase.js';
export { FlyCamera } from './modes/fly.js';
export { FollowCamera, type FollowCameraOptions } from './modes/follow.js';
export {
  intersectBox,
  intersectPlane,
  intersectSphere,
  intersectTriangle,
} from './camera/intersect.js';
export { LookCamera, type LookCameraOptions } from './modes/look.js';
export { OrbitCamera, type OrbitCameraOptions } from './modes/orbit.js';
export type { Camera3DOptions } from './camera/spaces/spatial.js';
export type { PoseSource } from './camera/pose-source.js';
export type { Easing } from './math/easing.js';
export type { Pose2D, Pose3D } from './math/poses.js';
export type { Box, Ray, Rect, Sides, Vec2, Vec3, Zone } from './math/types.js';
export type { Constrain } from './options/camera.js';
export type { Collider } from './options/collision.js';
export type { Subject } from './options/follow.js';
export type { Length } from './options/length.js';
export type { Bounds } from './options/shape.js';
export type { Mode } from './options/words.js';
