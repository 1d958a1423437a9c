export type { AnyCamera } from './cameras/any-camera.js';
export type { FitOptions, FlyToOptions, ShakeOptions, VisitOptions } from './cameras/arguments.js';
export type { SavedState } from './cameras/saved-state.js';
export { Camera2D, type Camera2DOptions } from './cameras/camera-2d.js';
export { FlyCamera } from './cameras/fly-camera.js';
export { FollowCamera, type FollowCameraOptions } from './cameras/follow-camera.js';
export {
  intersectBox,
  intersectPlane,
  intersectSphere,
  intersectTriangle,
} from './cameras/intersect.js';
export { OrbitCamera } from './cameras/orbit-camera.js';
export type { Pose2D } from './cameras/planar-camera.js';
export type { Camera3DOptions, Pose3D } from './cameras/spatial-camera.js';
export type { Easing } from './math/easing.js';
export type { Box, Ray, Rect, Vec2, Vec3, Zone } from './math/types.js';
export type { Subject } from './options/follow.js';
export type { Length } from './options/length.js';
export type { Mode } from './options/words.js';
