import './entries/modes/orbit.js';
import './entries/modes/fly.js';
import './entries/modes/look.js';
import './entries/modes/2d.js';
import './entries/modes/follow.js';
import './entries/modes/chase.js';
import './entries/elements/camera-layer.js';
import './entries/elements/camera-2d-layer.js';
import './entries/elements/camera-html-layer.js';
import './entries/elements/camera-external-layer.js';
import './entries/elements/camera-rig.js';
import './entries/elements/camera-zone.js';
import './entries/elements/camera-marker.js';

export { CameraViewport } from './entries/viewport.js';
export { CameraLayer } from './entries/elements/camera-layer.js';
export { Camera2DLayer } from './entries/elements/camera-2d-layer.js';
export { CameraHTMLLayer } from './entries/elements/camera-html-layer.js';
export { CameraExternalLayer } from './entries/elements/camera-external-layer.js';
export { CameraRig } from './entries/elements/camera-rig.js';
export { CameraZone } from './entries/elements/camera-zone.js';
export { CameraMarker } from './entries/elements/camera-marker.js';
export type {
  AnyCamera,
  Bounds,
  Box,
  Camera2DOptions,
  Camera3DOptions,
  ChaseCameraOptions,
  Collider,
  Constrain,
  Easing,
  FitOptions,
  FlyToOptions,
  FollowCameraOptions,
  Length,
  LookCameraOptions,
  Mode,
  OrbitCameraOptions,
  Pose2D,
  Pose3D,
  PoseSource,
  Ray,
  Rect,
  RevealOptions,
  RotateByOptions,
  SavedState,
  ShakeOptions,
  Sides,
  Subject,
  Vec2,
  Vec3,
  VisitOptions,
  Zone,
} from './core.js';
export type { Pose } from './math/poses.js';
export type { Source } from './camera/host.js';
export type { FitTarget } from './elements/targets.js';
export type { PoseArgument } from './elements/camera-viewport.js';
export type {
  CameraChangeDetail,
  CameraErrorDetail,
  CameraOverscrollDetail,
  CameraViewportEventMap,
  PickDetail,
  PickDownDetail,
  PickUpDetail,
  ZoneChangeDetail,
} from './elements/base/events.js';
export type { Clock, Frame, Frame2D, LayerFrame } from './render/frame.js';
export type { Layer } from './render/layer.js';
export type { BlobOptions } from './render/snapshot.js';
export type { PickResult } from './render/picking.js';
